-- | Values as Haskell source text.
module GHC.Show (Show (..), ShowS, shows, showChar, showString, showParen, showLitChar, showLitString, intToDigit, showSpace, showCommaSpace, appPrec, appPrec1) where

import Data.Char (intToDigit)
import Hfl.Base.Show

showSpace, showCommaSpace :: ShowS
showSpace = showChar ' '
showCommaSpace = showString ", "

appPrec, appPrec1 :: Int
appPrec = 10
appPrec1 = 11
