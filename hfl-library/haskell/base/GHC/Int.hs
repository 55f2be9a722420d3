-- | Another name for "Data.Int".
module GHC.Int (module Data.Int) where

import Data.Int
