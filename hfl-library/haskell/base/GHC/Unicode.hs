-- | Classes of characters.
module GHC.Unicode (module Exported) where

import Data.Char as Exported
  ( GeneralCategory (..), generalCategory, isAlpha, isAlphaNum, isAscii, isAsciiLower, isAsciiUpper, isControl, isDigit
  , isHexDigit, isLatin1, isLower, isOctDigit, isPrint, isPunctuation, isSpace, isSymbol, isUpper, toLower, toTitle, toUpper
  )
