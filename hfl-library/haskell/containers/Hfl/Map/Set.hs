-- | A set is a map whose values say nothing. The functions here need both views.
module Hfl.Map.Set (Set (..), keysSet, fromSet, restrictKeys, withoutKeys) where

import Hfl.Map.Combine (difference, intersection)
import Hfl.Map.Traverse (mapMaybeWithKey, mapWithKey)
import Hfl.Map.Tree (Map)

newtype Set a = Set (Map a ())

keysSet :: Map k a -> Set k
keysSet = Set . mapMaybeWithKey (\_ _ -> Just ())

fromSet :: (k -> a) -> Set k -> Map k a
fromSet f (Set m) = mapWithKey (\k _ -> f k) m

restrictKeys, withoutKeys :: Ord k => Map k a -> Set k -> Map k a
restrictKeys m (Set kept) = intersection m kept
withoutKeys m (Set dropped) = difference m dropped
