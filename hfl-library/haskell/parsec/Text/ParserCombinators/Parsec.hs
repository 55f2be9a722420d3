-- | Parsec under its older names.
module Text.ParserCombinators.Parsec
  ( module Text.ParserCombinators.Parsec.Prim, module Text.ParserCombinators.Parsec.Combinator
  , module Text.ParserCombinators.Parsec.Char, ParseError, errorPos, module Text.Parsec.Pos
  ) where

import Text.Parsec.Error
import Text.Parsec.Pos hiding (initialPos, newPos, updatePosChar, updatePosString)
import Text.ParserCombinators.Parsec.Char
import Text.ParserCombinators.Parsec.Combinator
import Text.ParserCombinators.Parsec.Prim
