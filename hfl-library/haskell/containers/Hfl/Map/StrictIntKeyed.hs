-- | The operations on 'IntMap' that compute values, made to evaluate those values.
module Hfl.Map.StrictIntKeyed
  ( unionsWith, mergeWithKey, updateLookupWithKey, singleton, insert, insertWith, insertWithKey,
    insertLookupWithKey, adjust, adjustWithKey, update, updateWithKey, alter, alterF, updateMin,
    updateMax, updateMinWithKey, updateMaxWithKey, fromSet, fromList, fromListWith, fromListWithKey,
    fromAscList, fromAscListWith, fromAscListWithKey, fromDistinctAscList, unionWith, unionWithKey,
    differenceWith, differenceWithKey, intersectionWith, intersectionWithKey, map, mapWithKey,
    mapKeysWith, traverseWithKey, traverseMaybeWithKey, mapAccum, mapAccumWithKey, mapAccumRWithKey,
    mapMaybe, mapMaybeWithKey, mapEither, mapEitherWithKey
  ) where

import Data.Bifunctor (bimap)
import Data.Foldable qualified as Foldable
import Data.Map.Strict qualified as Map
import Hfl.Map.IntKeyed
import Prelude hiding (map)

unionsWith :: Foldable f => (a -> a -> a) -> f (IntMap a) -> IntMap a
unionsWith f = Foldable.foldl' (unionWith f) (IntMap Map.empty)

mergeWithKey ::
  (Key -> a -> b -> Maybe c) ->
  (IntMap a -> IntMap c) ->
  (IntMap b -> IntMap c) ->
  IntMap a ->
  IntMap b ->
  IntMap c
mergeWithKey f g h (IntMap m) (IntMap m') = IntMap (Map.mergeWithKey f (inside g) (inside h) m m')

-- | Gives the old value, unlike the function of that name on maps.
updateLookupWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> (Maybe a, IntMap a)
updateLookupWithKey f k whole@(IntMap m) = (,) (Map.lookup k m) $! updateWithKey f k whole

singleton :: Key -> a -> IntMap a
singleton k x = IntMap (Map.singleton k x)

insert :: Key -> a -> IntMap a -> IntMap a
insert k x (IntMap m) = IntMap (Map.insert k x m)

insertWith :: (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWith f k x (IntMap m) = IntMap (Map.insertWith f k x m)

insertWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWithKey f k x (IntMap m) = IntMap (Map.insertWithKey f k x m)

insertLookupWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> (Maybe a, IntMap a)
insertLookupWithKey f k x (IntMap m) = fmap IntMap (Map.insertLookupWithKey f k x m)

adjust :: (a -> a) -> Key -> IntMap a -> IntMap a
adjust f k (IntMap m) = IntMap (Map.adjust f k m)

adjustWithKey :: (Key -> a -> a) -> Key -> IntMap a -> IntMap a
adjustWithKey f k (IntMap m) = IntMap (Map.adjustWithKey f k m)

update :: (a -> Maybe a) -> Key -> IntMap a -> IntMap a
update f k (IntMap m) = IntMap (Map.update f k m)

updateWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> IntMap a
updateWithKey f k (IntMap m) = IntMap (Map.updateWithKey f k m)

alter :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter f k (IntMap m) = IntMap (Map.alter f k m)

alterF :: Functor f => (Maybe a -> f (Maybe a)) -> Key -> IntMap a -> f (IntMap a)
alterF f k (IntMap m) = fmap IntMap (Map.alterF f k m)

updateMin, updateMax :: (a -> Maybe a) -> IntMap a -> IntMap a
updateMin f = updateMinWithKey (const f)
updateMax f = updateMaxWithKey (const f)

updateMinWithKey, updateMaxWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMinWithKey f (IntMap m) = if Map.null m then error "updateMinWithKey Nil" else IntMap (Map.updateMinWithKey f m)
updateMaxWithKey f (IntMap m) = if Map.null m then error "updateMaxWithKey Nil" else IntMap (Map.updateMaxWithKey f m)

fromSet :: (Key -> a) -> IntSet -> IntMap a
fromSet f (IntSet s) = IntMap (Map.fromSet f s)

fromList :: [(Key, a)] -> IntMap a
fromList xs = IntMap (Map.fromList xs)

fromListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWith f xs = IntMap (Map.fromListWith f xs)

fromListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWithKey f xs = IntMap (Map.fromListWithKey f xs)

fromAscList :: [(Key, a)] -> IntMap a
fromAscList xs = IntMap (Map.fromAscList xs)

fromAscListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
fromAscListWith f xs = IntMap (Map.fromAscListWith f xs)

fromAscListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromAscListWithKey f xs = IntMap (Map.fromAscListWithKey f xs)

fromDistinctAscList :: [(Key, a)] -> IntMap a
fromDistinctAscList xs = IntMap (Map.fromDistinctAscList xs)

unionWith :: (a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWith f (IntMap m) (IntMap m') = IntMap (Map.unionWith f m m')

unionWithKey :: (Key -> a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWithKey f (IntMap m) (IntMap m') = IntMap (Map.unionWithKey f m m')

differenceWith :: (a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWith f (IntMap m) (IntMap m') = IntMap (Map.differenceWith f m m')

differenceWithKey :: (Key -> a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWithKey f (IntMap m) (IntMap m') = IntMap (Map.differenceWithKey f m m')

intersectionWith :: (a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWith f (IntMap m) (IntMap m') = IntMap (Map.intersectionWith f m m')

intersectionWithKey :: (Key -> a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWithKey f (IntMap m) (IntMap m') = IntMap (Map.intersectionWithKey f m m')

map :: (a -> b) -> IntMap a -> IntMap b
map f (IntMap m) = IntMap (Map.map f m)

mapWithKey :: (Key -> a -> b) -> IntMap a -> IntMap b
mapWithKey f (IntMap m) = IntMap (Map.mapWithKey f m)

mapKeysWith :: (a -> a -> a) -> (Key -> Key) -> IntMap a -> IntMap a
mapKeysWith f g (IntMap m) = IntMap (Map.mapKeysWith f g m)

traverseWithKey :: Applicative f => (Key -> a -> f b) -> IntMap a -> f (IntMap b)
traverseWithKey f (IntMap m) = fmap IntMap (Map.traverseWithKey f m)

traverseMaybeWithKey :: Applicative f => (Key -> a -> f (Maybe b)) -> IntMap a -> f (IntMap b)
traverseMaybeWithKey f (IntMap m) = fmap IntMap (Map.traverseMaybeWithKey f m)

mapAccum :: (s -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccum f s (IntMap m) = fmap IntMap (Map.mapAccum f s m)

mapAccumWithKey, mapAccumRWithKey :: (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccumWithKey f s (IntMap m) = fmap IntMap (Map.mapAccumWithKey f s m)
mapAccumRWithKey f s (IntMap m) = fmap IntMap (Map.mapAccumRWithKey f s m)

mapMaybe :: (a -> Maybe b) -> IntMap a -> IntMap b
mapMaybe f (IntMap m) = IntMap (Map.mapMaybe f m)

mapMaybeWithKey :: (Key -> a -> Maybe b) -> IntMap a -> IntMap b
mapMaybeWithKey f (IntMap m) = IntMap (Map.mapMaybeWithKey f m)

mapEither :: (a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEither f (IntMap m) = bimap IntMap IntMap (Map.mapEither f m)

mapEitherWithKey :: (Key -> a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEitherWithKey f (IntMap m) = bimap IntMap IntMap (Map.mapEitherWithKey f m)
