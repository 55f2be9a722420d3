-- | Ordered maps that evaluate a value before they store it.
module Data.Map.Strict (module Exported) where

import Data.Map.Lazy as Exported hiding
  ( adjust, adjustWithKey, alter, alterF, differenceWith, differenceWithKey, fromAscList,
    fromAscListWith, fromAscListWithKey, fromDescList, fromDescListWith, fromDescListWithKey,
    fromDistinctAscList, fromDistinctDescList, fromList, fromListWith, fromListWithKey, fromSet,
    insert, insertLookupWithKey, insertWith, insertWithKey, intersectionWith, intersectionWithKey,
    map, mapAccum, mapAccumRWithKey, mapAccumWithKey, mapEither, mapEitherWithKey, mapKeysWith,
    mapMaybe, mapMaybeWithKey, mapWithKey, mergeWithKey, singleton, traverseMaybeWithKey,
    traverseWithKey, unionWith, unionWithKey, unionsWith, update, updateAt, updateLookupWithKey,
    updateMax, updateMaxWithKey, updateMin, updateMinWithKey, updateWithKey
  )
import Hfl.Map.Strict as Exported
