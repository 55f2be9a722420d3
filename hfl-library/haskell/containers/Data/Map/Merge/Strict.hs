-- | Merging two maps by tactics that evaluate new values.
module Data.Map.Merge.Strict (module Data.Map.Merge.Strict, module Exported) where

import Hfl.Stored.Strict (stored)
#include "../../../Hfl/Map/Tactics.inc"
