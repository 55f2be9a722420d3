-- | Ordered maps that leave their values unevaluated.
module Data.Map.Lazy (module Exported) where

import Hfl.Map.Build as Exported hiding (fromListCombining)
import Hfl.Map.Combine as Exported
import Hfl.Map.Instances ()
import Hfl.Map.Position as Exported
import Hfl.Map.Query as Exported
import Hfl.Map.Set as Exported (argSet, fromArgSet, fromSet, keysSet, restrictKeys, withoutKeys)
import Hfl.Map.Traverse as Exported
import Hfl.Map.Tree as Exported
  ( Map, deleteMax, deleteMin, empty, lookupMax, lookupMin, null, singleton, size
  )
import Hfl.Map.Update as Exported hiding (alterWithKey, insertCombining)
