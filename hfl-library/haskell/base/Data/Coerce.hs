-- | Conversions between types that differ only by newtypes.
module Data.Coerce (Coercible, coerce) where

import Hfl.Base.Builtin
