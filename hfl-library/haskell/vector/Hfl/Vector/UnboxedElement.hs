-- | What an unboxed vector asks of its elements.
module Hfl.Vector.UnboxedElement (Element) where

import Hfl.Array.Unbox (Unbox)

type Element a = Unbox a
