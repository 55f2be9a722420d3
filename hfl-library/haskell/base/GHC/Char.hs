-- | A character from its number.
module GHC.Char (chr) where

import Data.Char (chr)
