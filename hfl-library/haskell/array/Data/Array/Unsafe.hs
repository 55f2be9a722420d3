-- | Turning mutable arrays into immutable ones and back without a copy.
module Data.Array.Unsafe (unsafeFreeze, unsafeThaw) where

import Hfl.Array.Mutable (unsafeFreeze, unsafeThaw)
