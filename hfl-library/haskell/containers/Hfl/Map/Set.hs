-- | A set is a map whose values say nothing. The functions here need both views.
module Hfl.Map.Set (Set (..), keysSet, fromSet, restrictKeys, withoutKeys, argSet, fromArgSet) where

import Data.Semigroup (Arg (..))
import Hfl.Map.Build (fromDistinctAscList)
import Hfl.Map.Combine (difference, intersection)
import Hfl.Map.Traverse (mapMaybeWithKey, mapWithKey, toList)
import Hfl.Map.Tree (Map)

newtype Set a = Set (Map a ())

keysSet :: Map k a -> Set k
keysSet = Set . mapMaybeWithKey (\_ _ -> Just ())

fromSet :: (k -> a) -> Set k -> Map k a
fromSet f (Set m) = mapWithKey (\k _ -> f k) m

restrictKeys, withoutKeys :: Ord k => Map k a -> Set k -> Map k a
restrictKeys m (Set kept) = intersection m kept
withoutKeys m (Set dropped) = difference m dropped

argSet :: Map k a -> Set (Arg k a)
argSet m = Set (fromDistinctAscList [(Arg k x, ()) | (k, x) <- toList m])

fromArgSet :: Set (Arg k a) -> Map k a
fromArgSet (Set m) = fromDistinctAscList [(k, x) | (Arg k x, _) <- toList m]
