-- | The older interface to "Text.Parsec.Combinator".
module Text.ParserCombinators.Parsec.Combinator (module Text.Parsec.Combinator) where

import Text.Parsec.Combinator hiding (parserTrace, parserTraced)
