-- | Boxed arrays, and places in them counted from zero.
module GHC.Arr (module Data.Array, Ix (..), STArray, numElements, unsafeAt) where

import Data.Array
import Data.Array.Base (numElements, unsafeAt)
import Data.Array.ST (STArray)
import Hfl.Base.Ix (Ix (..))
