-- | Maps with 'Int' keys that evaluate a value before they store it.
module Data.IntMap.Strict (module Exported) where

import Data.IntMap.Lazy as Exported hiding
  ( adjust, adjustWithKey, alter, alterF, differenceWith, differenceWithKey, fromAscList,
    fromAscListWith, fromAscListWithKey, fromDistinctAscList, fromList, fromListWith,
    fromListWithKey, fromSet, insert, insertLookupWithKey, insertWith, insertWithKey,
    intersectionWith, intersectionWithKey, map, mapAccum, mapAccumRWithKey, mapAccumWithKey,
    mapEither, mapEitherWithKey, mapKeysWith, mapMaybe, mapMaybeWithKey, mapWithKey, mergeWithKey,
    singleton, traverseMaybeWithKey, traverseWithKey, unionWith, unionWithKey, unionsWith, update,
    updateLookupWithKey, updateMax, updateMaxWithKey, updateMin, updateMinWithKey, updateWithKey
  )
import Hfl.Map.StrictIntKeyed as Exported
