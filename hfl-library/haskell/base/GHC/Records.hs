-- | The class behind record dot syntax.
module GHC.Records (HasField (..)) where

import Hfl.Base.Builtin
