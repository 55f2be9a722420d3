-- | Mutable arrays in 'ST'.
module Data.Array.ST (module Exported) where

import Data.Array.MArray as Exported
import Hfl.Array.Mutable as Exported (STArray, STUArray, runSTArray, runSTUArray)
