-- | One interface to boxed and unboxed immutable arrays.
module Data.Array.IArray (module Exported, IArray (bounds)) where

import Data.Ix as Exported
import Hfl.Array.Immutable as Exported hiding (UArray (..), cells, fromCells)
