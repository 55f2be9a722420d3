-- | Mutable vectors of evaluated elements.
module Data.Vector.Unboxed.Mutable (module Data.Vector.Unboxed.Mutable, module Exported, PrimMonad, PrimState, RealWorld) where

import Hfl.Base.ST (RealWorld)
import Hfl.Array.Unbox as Exported (Unbox)
import Hfl.Vector.UnboxedElement
import Hfl.Vector.UnboxedMutable as Exported (MVector)
import Hfl.Vector.UnboxedMutable as Exported hiding (MVector (..))
#include "../../../Hfl/Vector/DerivedMutable.inc"
