-- | A value under another type, unchecked.
module Unsafe.Coerce (unsafeCoerce) where

import Hfl.Base.Prim (primCoerce)

unsafeCoerce :: a -> b
unsafeCoerce x = primCoerce x
