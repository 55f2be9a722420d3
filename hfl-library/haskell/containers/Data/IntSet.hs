-- | Sets of 'Int'.
module Data.IntSet
  ( IntSet, Key, findMin, findMax, deleteFindMin, deleteFindMax, splitMember, unions, empty,
    singleton, fromList, fromAscList, fromDistinctAscList, toList, toAscList, elems, toDescList,
    insert, delete, alterF, member, notMember, lookupLT, lookupLE, lookupGT, lookupGE, null, size,
    isSubsetOf, isProperSubsetOf, disjoint, union, intersection, difference, (\\), filter,
    partition, split, splitRoot, map, mapMonotonic, fold, foldr, foldr', foldl, foldl', deleteMin,
    deleteMax, minView, maxView,
    takeWhileAntitone, dropWhileAntitone, spanAntitone, fromRange
  ) where

import Data.Bifunctor (bimap)
import Data.Foldable qualified as Foldable
import Data.Maybe (fromMaybe)
import Data.Set qualified as Set
import Hfl.Map.IntKeyed
import Prelude hiding (filter, foldl, foldr, map, null)

infixl 9 \\

findMin, findMax :: IntSet -> Key
findMin = maybe (error "findMin: empty set has no minimal element") fst . minView
findMax = maybe (error "findMax: empty set has no maximal element") fst . maxView

deleteFindMin, deleteFindMax :: IntSet -> (Key, IntSet)
deleteFindMin = fromMaybe (error "deleteFindMin: empty set has no minimal element") . minView
deleteFindMax = fromMaybe (error "deleteFindMax: empty set has no maximal element") . maxView

splitMember :: Key -> IntSet -> (IntSet, Bool, IntSet)
splitMember k (IntSet s) = case Set.splitMember k s of (l, found, r) -> (IntSet l, found, IntSet r)

unions :: Foldable f => f IntSet -> IntSet
unions = Foldable.foldl' union empty

empty :: IntSet
empty = IntSet Set.empty

singleton :: Key -> IntSet
singleton k = IntSet (Set.singleton k)

fromList :: [Key] -> IntSet
fromList xs = IntSet (Set.fromList xs)

fromAscList :: [Key] -> IntSet
fromAscList xs = IntSet (Set.fromAscList xs)

fromDistinctAscList :: [Key] -> IntSet
fromDistinctAscList xs = IntSet (Set.fromDistinctAscList xs)

toList, toAscList, elems, toDescList :: IntSet -> [Key]
toList (IntSet s) = Set.toList s
toAscList (IntSet s) = Set.toAscList s
elems (IntSet s) = Set.elems s
toDescList (IntSet s) = Set.toDescList s

insert, delete :: Key -> IntSet -> IntSet
insert k (IntSet s) = IntSet (Set.insert k s)
delete k (IntSet s) = IntSet (Set.delete k s)

alterF :: Functor f => (Bool -> f Bool) -> Key -> IntSet -> f IntSet
alterF f k (IntSet s) = fmap IntSet (Set.alterF f k s)

member, notMember :: Key -> IntSet -> Bool
member k (IntSet s) = Set.member k s
notMember k (IntSet s) = Set.notMember k s

lookupLT, lookupLE, lookupGT, lookupGE :: Key -> IntSet -> Maybe Key
lookupLT k (IntSet s) = Set.lookupLT k s
lookupLE k (IntSet s) = Set.lookupLE k s
lookupGT k (IntSet s) = Set.lookupGT k s
lookupGE k (IntSet s) = Set.lookupGE k s

null :: IntSet -> Bool
null (IntSet s) = Set.null s

size :: IntSet -> Int
size (IntSet s) = Set.size s

isSubsetOf, isProperSubsetOf, disjoint :: IntSet -> IntSet -> Bool
isSubsetOf (IntSet s) (IntSet s') = Set.isSubsetOf s s'
isProperSubsetOf (IntSet s) (IntSet s') = Set.isProperSubsetOf s s'
disjoint (IntSet s) (IntSet s') = Set.disjoint s s'

union, intersection, difference, (\\) :: IntSet -> IntSet -> IntSet
union (IntSet s) (IntSet s') = IntSet (Set.union s s')
intersection (IntSet s) (IntSet s') = IntSet (Set.intersection s s')
difference (IntSet s) (IntSet s') = IntSet (Set.difference s s')
IntSet s \\ IntSet s' = IntSet (s Set.\\ s')

filter :: (Key -> Bool) -> IntSet -> IntSet
filter f (IntSet s) = IntSet (Set.filter f s)

partition :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
partition f (IntSet s) = bimap IntSet IntSet (Set.partition f s)

split :: Key -> IntSet -> (IntSet, IntSet)
split k (IntSet s) = bimap IntSet IntSet (Set.split k s)

splitRoot :: IntSet -> [IntSet]
splitRoot (IntSet s) = fmap IntSet (Set.splitRoot s)

map :: (Key -> Key) -> IntSet -> IntSet
map f (IntSet s) = IntSet (Set.map f s)

mapMonotonic :: (Key -> Key) -> IntSet -> IntSet
mapMonotonic f (IntSet s) = IntSet (Set.mapMonotonic f s)

fold, foldr, foldr' :: (Key -> b -> b) -> b -> IntSet -> b
fold f z (IntSet s) = Set.fold f z s
foldr f z (IntSet s) = Set.foldr f z s
foldr' f z (IntSet s) = Set.foldr' f z s

foldl, foldl' :: (b -> Key -> b) -> b -> IntSet -> b
foldl f z (IntSet s) = Set.foldl f z s
foldl' f z (IntSet s) = Set.foldl' f z s

deleteMin, deleteMax :: IntSet -> IntSet
deleteMin (IntSet s) = IntSet (Set.deleteMin s)
deleteMax (IntSet s) = IntSet (Set.deleteMax s)

minView, maxView :: IntSet -> Maybe (Key, IntSet)
minView (IntSet s) = fmap (fmap IntSet) (Set.minView s)
maxView (IntSet s) = fmap (fmap IntSet) (Set.maxView s)

takeWhileAntitone, dropWhileAntitone :: (Key -> Bool) -> IntSet -> IntSet
takeWhileAntitone test = fst . spanAntitone test
dropWhileAntitone test = snd . spanAntitone test

spanAntitone :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
spanAntitone test (IntSet s) = bimap IntSet IntSet (Set.spanAntitone test s)

fromRange :: (Key, Key) -> IntSet
fromRange (low, high) = fromDistinctAscList [low .. high]
