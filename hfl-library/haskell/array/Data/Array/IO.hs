-- | Mutable arrays in 'IO'.
module Data.Array.IO (module Exported) where

import Data.Array.MArray as Exported
import Hfl.Array.Mutable as Exported (IOArray, IOUArray)
