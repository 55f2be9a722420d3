-- | Mutable vectors of evaluated elements.
module Data.Vector.Unboxed.Mutable (module Exported) where

import Hfl.Array.Unbox as Exported (Unbox)
import Hfl.Vector.UnboxedMutable as Exported (MVector)
import Hfl.Vector.UnboxedMutable as Exported hiding (MVector (..))
