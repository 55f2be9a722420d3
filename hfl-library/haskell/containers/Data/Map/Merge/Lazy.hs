-- | Merging two maps by tactics that leave new values unevaluated.
module Data.Map.Merge.Lazy (module Data.Map.Merge.Lazy, module Exported) where

import Hfl.Stored.Lazy (stored)
#include "../../../Hfl/Map/Tactics.inc"
