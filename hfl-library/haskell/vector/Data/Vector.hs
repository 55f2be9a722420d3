-- | Immutable vectors of lazy elements, indexed from zero.
module Data.Vector (module Data.Vector, module Exported) where

import Hfl.Vector.AnyElement
import Hfl.Vector.Boxed as Exported
import Hfl.Vector.Bulk as Exported
import Hfl.Vector.Core as Exported (MVector)
#include "../Hfl/Vector/Derived.inc"
