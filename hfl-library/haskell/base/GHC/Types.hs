-- | The types that are built into the language.
module GHC.Types (module Exported) where

import Data.Kind as Exported (Constraint, Type)
import Hfl.Base.Builtin as Exported (Coercible, Symbol)
import Hfl.Unboxed as Exported (Char (..), Double (..), Float (..), Int (..), Word (..))
import Prelude as Exported (Bool (..), IO, Ordering (..))
