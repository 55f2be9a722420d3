-- | Mutable vectors of lazy elements.
module Data.Vector.Mutable (module Data.Vector.Mutable, module Hfl.Vector.Mutable, PrimMonad, PrimState, RealWorld) where

import Hfl.Base.ST (RealWorld)
import Hfl.Vector.AnyElement
import Hfl.Vector.Mutable
#include "../../Hfl/Vector/DerivedMutable.inc"
