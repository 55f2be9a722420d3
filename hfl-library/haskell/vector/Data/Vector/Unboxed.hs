-- | Immutable vectors of evaluated elements.
module Data.Vector.Unboxed (module Data.Vector.Unboxed, module Hfl.Vector.Unboxed) where

import Hfl.Vector.Unboxed
import Hfl.Vector.UnboxedElement
#include "../../Hfl/Vector/Derived.inc"
