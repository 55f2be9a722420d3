-- | Parser combinators that report what they expected.
module Text.Parsec
  ( module Text.Parsec.Prim, module Text.Parsec.Char, module Text.Parsec.Combinator
  , ParseError, errorPos, module Text.Parsec.Pos
  ) where

import Text.Parsec.Char
import Text.Parsec.Combinator
import Text.Parsec.Error
import Text.Parsec.Pos hiding (initialPos, newPos, updatePosChar, updatePosString)
import Text.Parsec.Prim
