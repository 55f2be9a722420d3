-- | The older interface to "Text.Parsec.Prim", for lists only.
module Text.ParserCombinators.Parsec.Prim (module Text.Parsec.Prim, module Text.Parsec.String, runParser, pzero, try) where

import Text.Parsec.Error (ParseError)
import Text.Parsec.Pos (SourceName)
import Text.Parsec.Prim
  ( State (..), getInput, getParserState, getPosition, getState, label, labels, many, parse, parseTest, setInput
  , setParserState, setPosition, setState, skipMany, token, tokenPrim, tokenPrimEx, tokens, unexpected, updateState
  , (<?>), (<|>)
  )
import Text.Parsec.Prim qualified as General
import Text.Parsec.String

runParser :: GenParser tok st a -> st -> SourceName -> [tok] -> Either ParseError a
runParser = General.runParser

pzero :: GenParser tok st a
pzero = General.parserZero

try :: GenParser tok st a -> GenParser tok st a
try = General.try
