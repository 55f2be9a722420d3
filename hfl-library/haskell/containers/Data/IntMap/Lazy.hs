-- | Maps with 'Int' keys that leave their values unevaluated.
module Data.IntMap.Lazy
  ( IntMap, Key, (!), findMin, findMax, deleteFindMin, deleteFindMax, splitLookup, compose, unions,
    unionsWith, mergeWithKey, updateLookupWithKey, empty, singleton, null, size, lookupMin,
    lookupMax, deleteMin, deleteMax, lookup, (!?), findWithDefault, member, notMember, lookupLT,
    lookupLE, lookupGT, lookupGE, insert, insertWith, insertWithKey, insertLookupWithKey, delete,
    alter, alterF, adjust, adjustWithKey, update, updateWithKey, fromDistinctAscList, fromList,
    fromListWith, fromListWithKey, fromAscList, fromAscListWith, fromAscListWithKey, mapKeys,
    mapKeysWith, union, unionWith, unionWithKey, difference, (\\), differenceWith,
    differenceWithKey, intersection, intersectionWith, intersectionWithKey, disjoint, isSubmapOf,
    isProperSubmapOf, isSubmapOfBy, isProperSubmapOfBy, keysSet, fromSet, restrictKeys, withoutKeys,
    foldrWithKey, foldrWithKey', foldlWithKey, foldlWithKey', foldr, foldr', foldl, foldl',
    foldMapWithKey, elems, keys, toList, toAscList, assocs, toDescList, map, mapWithKey,
    mapKeysMonotonic, traverseWithKey, traverseMaybeWithKey, mapAccum, mapAccumWithKey,
    mapAccumRWithKey, mapMaybe, mapMaybeWithKey, filter, filterWithKey, mapEither, mapEitherWithKey,
    partition, partitionWithKey, minViewWithKey, maxViewWithKey, minView, maxView, updateMin,
    updateMax, updateMinWithKey, updateMaxWithKey, split, splitRoot,
    takeWhileAntitone, dropWhileAntitone, spanAntitone
  ) where

import Data.Bifunctor (bimap)
import Data.Foldable qualified as Foldable
import Data.Map.Lazy qualified as Map
import Data.Maybe (fromMaybe)
import Hfl.Map.IntKeyed
import Prelude hiding (filter, foldl, foldr, lookup, map, null)

infixl 9 !, !?, \\

(!) :: IntMap a -> Key -> a
m ! k = fromMaybe (error ("IntMap.!: key " ++ show k ++ " is not an element of the map")) (m !? k)

findMin, findMax :: IntMap a -> (Key, a)
findMin = maybe (error "findMin: empty map has no minimal element") fst . minViewWithKey
findMax = maybe (error "findMax: empty map has no maximal element") fst . maxViewWithKey

deleteFindMin, deleteFindMax :: IntMap a -> ((Key, a), IntMap a)
deleteFindMin = fromMaybe (error "deleteFindMin: empty map has no minimal element") . minViewWithKey
deleteFindMax = fromMaybe (error "deleteFindMax: empty map has no maximal element") . maxViewWithKey

splitLookup :: Key -> IntMap a -> (IntMap a, Maybe a, IntMap a)
splitLookup k (IntMap m) = case Map.splitLookup k m of (l, found, r) -> (IntMap l, found, IntMap r)

compose :: IntMap a -> IntMap Key -> IntMap a
compose (IntMap outer) (IntMap inner) = IntMap (Map.compose outer inner)

unions :: Foldable f => f (IntMap a) -> IntMap a
unions = Foldable.foldl' union empty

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

empty :: IntMap a
empty = IntMap Map.empty

singleton :: Key -> a -> IntMap a
singleton k x = IntMap (Map.singleton k x)

null :: IntMap a -> Bool
null (IntMap m) = Map.null m

size :: IntMap a -> Int
size (IntMap m) = Map.size m

lookupMin, lookupMax :: IntMap a -> Maybe (Key, a)
lookupMin (IntMap m) = Map.lookupMin m
lookupMax (IntMap m) = Map.lookupMax m

deleteMin, deleteMax :: IntMap a -> IntMap a
deleteMin (IntMap m) = IntMap (Map.deleteMin m)
deleteMax (IntMap m) = IntMap (Map.deleteMax m)

lookup :: Key -> IntMap a -> Maybe a
lookup k (IntMap m) = Map.lookup k m

(!?) :: IntMap a -> Key -> Maybe a
IntMap m !? k = m Map.!? k

findWithDefault :: a -> Key -> IntMap a -> a
findWithDefault x k (IntMap m) = Map.findWithDefault x k m

member, notMember :: Key -> IntMap a -> Bool
member k (IntMap m) = Map.member k m
notMember k (IntMap m) = Map.notMember k m

lookupLT, lookupLE, lookupGT, lookupGE :: Key -> IntMap a -> Maybe (Key, a)
lookupLT k (IntMap m) = Map.lookupLT k m
lookupLE k (IntMap m) = Map.lookupLE k m
lookupGT k (IntMap m) = Map.lookupGT k m
lookupGE k (IntMap m) = Map.lookupGE k m

insert :: Key -> a -> IntMap a -> IntMap a
insert k x (IntMap m) = IntMap (Map.insert k x m)

insertWith :: (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWith f k x (IntMap m) = IntMap (Map.insertWith f k x m)

insertWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWithKey f k x (IntMap m) = IntMap (Map.insertWithKey f k x m)

insertLookupWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> (Maybe a, IntMap a)
insertLookupWithKey f k x (IntMap m) = fmap IntMap (Map.insertLookupWithKey f k x m)

delete :: Key -> IntMap a -> IntMap a
delete k (IntMap m) = IntMap (Map.delete k m)

alter :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter f k (IntMap m) = IntMap (Map.alter f k m)

alterF :: Functor f => (Maybe a -> f (Maybe a)) -> Key -> IntMap a -> f (IntMap a)
alterF f k (IntMap m) = fmap IntMap (Map.alterF f k m)

adjust :: (a -> a) -> Key -> IntMap a -> IntMap a
adjust f k (IntMap m) = IntMap (Map.adjust f k m)

adjustWithKey :: (Key -> a -> a) -> Key -> IntMap a -> IntMap a
adjustWithKey f k (IntMap m) = IntMap (Map.adjustWithKey f k m)

update :: (a -> Maybe a) -> Key -> IntMap a -> IntMap a
update f k (IntMap m) = IntMap (Map.update f k m)

updateWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> IntMap a
updateWithKey f k (IntMap m) = IntMap (Map.updateWithKey f k m)

fromDistinctAscList :: [(Key, a)] -> IntMap a
fromDistinctAscList xs = IntMap (Map.fromDistinctAscList xs)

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

mapKeys :: (Key -> Key) -> IntMap a -> IntMap a
mapKeys f (IntMap m) = IntMap (Map.mapKeys f m)

mapKeysWith :: (a -> a -> a) -> (Key -> Key) -> IntMap a -> IntMap a
mapKeysWith f g (IntMap m) = IntMap (Map.mapKeysWith f g m)

union :: IntMap a -> IntMap a -> IntMap a
union (IntMap m) (IntMap m') = IntMap (Map.union m m')

unionWith :: (a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWith f (IntMap m) (IntMap m') = IntMap (Map.unionWith f m m')

unionWithKey :: (Key -> a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWithKey f (IntMap m) (IntMap m') = IntMap (Map.unionWithKey f m m')

difference, (\\) :: IntMap a -> IntMap b -> IntMap a
difference (IntMap m) (IntMap m') = IntMap (Map.difference m m')
IntMap m \\ IntMap m' = IntMap (m Map.\\ m')

differenceWith :: (a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWith f (IntMap m) (IntMap m') = IntMap (Map.differenceWith f m m')

differenceWithKey :: (Key -> a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWithKey f (IntMap m) (IntMap m') = IntMap (Map.differenceWithKey f m m')

intersection :: IntMap a -> IntMap b -> IntMap a
intersection (IntMap m) (IntMap m') = IntMap (Map.intersection m m')

intersectionWith :: (a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWith f (IntMap m) (IntMap m') = IntMap (Map.intersectionWith f m m')

intersectionWithKey :: (Key -> a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWithKey f (IntMap m) (IntMap m') = IntMap (Map.intersectionWithKey f m m')

disjoint :: IntMap a -> IntMap b -> Bool
disjoint (IntMap m) (IntMap m') = Map.disjoint m m'

isSubmapOf, isProperSubmapOf :: Eq a => IntMap a -> IntMap a -> Bool
isSubmapOf (IntMap m) (IntMap m') = Map.isSubmapOf m m'
isProperSubmapOf (IntMap m) (IntMap m') = Map.isProperSubmapOf m m'

isSubmapOfBy, isProperSubmapOfBy :: (a -> b -> Bool) -> IntMap a -> IntMap b -> Bool
isSubmapOfBy f (IntMap m) (IntMap m') = Map.isSubmapOfBy f m m'
isProperSubmapOfBy f (IntMap m) (IntMap m') = Map.isProperSubmapOfBy f m m'

keysSet :: IntMap a -> IntSet
keysSet (IntMap m) = IntSet (Map.keysSet m)

fromSet :: (Key -> a) -> IntSet -> IntMap a
fromSet f (IntSet s) = IntMap (Map.fromSet f s)

restrictKeys, withoutKeys :: IntMap a -> IntSet -> IntMap a
restrictKeys (IntMap m) (IntSet s) = IntMap (Map.restrictKeys m s)
withoutKeys (IntMap m) (IntSet s) = IntMap (Map.withoutKeys m s)

foldrWithKey, foldrWithKey' :: (Key -> a -> b -> b) -> b -> IntMap a -> b
foldrWithKey f z (IntMap m) = Map.foldrWithKey f z m
foldrWithKey' f z (IntMap m) = Map.foldrWithKey' f z m

foldlWithKey, foldlWithKey' :: (b -> Key -> a -> b) -> b -> IntMap a -> b
foldlWithKey f z (IntMap m) = Map.foldlWithKey f z m
foldlWithKey' f z (IntMap m) = Map.foldlWithKey' f z m

foldr, foldr' :: (a -> b -> b) -> b -> IntMap a -> b
foldr f z (IntMap m) = Map.foldr f z m
foldr' f z (IntMap m) = Map.foldr' f z m

foldl, foldl' :: (b -> a -> b) -> b -> IntMap a -> b
foldl f z (IntMap m) = Map.foldl f z m
foldl' f z (IntMap m) = Map.foldl' f z m

foldMapWithKey :: Monoid m => (Key -> a -> m) -> IntMap a -> m
foldMapWithKey f (IntMap m) = Map.foldMapWithKey f m

elems :: IntMap a -> [a]
elems (IntMap m) = Map.elems m

keys :: IntMap a -> [Key]
keys (IntMap m) = Map.keys m

toList, toAscList, assocs, toDescList :: IntMap a -> [(Key, a)]
toList (IntMap m) = Map.toList m
toAscList (IntMap m) = Map.toAscList m
assocs (IntMap m) = Map.assocs m
toDescList (IntMap m) = Map.toDescList m

map :: (a -> b) -> IntMap a -> IntMap b
map f (IntMap m) = IntMap (Map.map f m)

mapWithKey :: (Key -> a -> b) -> IntMap a -> IntMap b
mapWithKey f (IntMap m) = IntMap (Map.mapWithKey f m)

mapKeysMonotonic :: (Key -> Key) -> IntMap a -> IntMap a
mapKeysMonotonic f (IntMap m) = IntMap (Map.mapKeysMonotonic f m)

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

filter :: (a -> Bool) -> IntMap a -> IntMap a
filter f (IntMap m) = IntMap (Map.filter f m)

filterWithKey :: (Key -> a -> Bool) -> IntMap a -> IntMap a
filterWithKey f (IntMap m) = IntMap (Map.filterWithKey f m)

mapEither :: (a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEither f (IntMap m) = bimap IntMap IntMap (Map.mapEither f m)

mapEitherWithKey :: (Key -> a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEitherWithKey f (IntMap m) = bimap IntMap IntMap (Map.mapEitherWithKey f m)

partition :: (a -> Bool) -> IntMap a -> (IntMap a, IntMap a)
partition f (IntMap m) = bimap IntMap IntMap (Map.partition f m)

partitionWithKey :: (Key -> a -> Bool) -> IntMap a -> (IntMap a, IntMap a)
partitionWithKey f (IntMap m) = bimap IntMap IntMap (Map.partitionWithKey f m)

minViewWithKey, maxViewWithKey :: IntMap a -> Maybe ((Key, a), IntMap a)
minViewWithKey (IntMap m) = fmap (fmap IntMap) (Map.minViewWithKey m)
maxViewWithKey (IntMap m) = fmap (fmap IntMap) (Map.maxViewWithKey m)

minView, maxView :: IntMap a -> Maybe (a, IntMap a)
minView (IntMap m) = fmap (fmap IntMap) (Map.minView m)
maxView (IntMap m) = fmap (fmap IntMap) (Map.maxView m)

updateMin, updateMax :: (a -> Maybe a) -> IntMap a -> IntMap a
updateMin f = updateMinWithKey (const f)
updateMax f = updateMaxWithKey (const f)

updateMinWithKey, updateMaxWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMinWithKey f (IntMap m) = if Map.null m then error "updateMinWithKey Nil" else IntMap (Map.updateMinWithKey f m)
updateMaxWithKey f (IntMap m) = if Map.null m then error "updateMaxWithKey Nil" else IntMap (Map.updateMaxWithKey f m)

split :: Key -> IntMap a -> (IntMap a, IntMap a)
split k (IntMap m) = bimap IntMap IntMap (Map.split k m)

splitRoot :: IntMap a -> [IntMap a]
splitRoot (IntMap m) = fmap IntMap (Map.splitRoot m)

takeWhileAntitone, dropWhileAntitone :: (Key -> Bool) -> IntMap a -> IntMap a
takeWhileAntitone test = fst . spanAntitone test
dropWhileAntitone test = snd . spanAntitone test

spanAntitone :: (Key -> Bool) -> IntMap a -> (IntMap a, IntMap a)
spanAntitone test (IntMap m) = bimap IntMap IntMap (Map.spanAntitone test m)
