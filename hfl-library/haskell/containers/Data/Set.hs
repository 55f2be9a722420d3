{-# LANGUAGE TypeFamilies #-}

-- | Ordered sets.
module Data.Set
  ( Set, empty, singleton, fromList, fromAscList, fromDescList, fromDistinctAscList,
    fromDistinctDescList, toList, toAscList, elems, toDescList, insert, delete, alterF, member,
    notMember, lookupLT, lookupLE, lookupGT, lookupGE, null, size, valid, isSubsetOf,
    isProperSubsetOf, disjoint, union, intersection, difference, (\\), unions, cartesianProduct,
    disjointUnion, powerSet, filter, partition, spanAntitone, takeWhileAntitone, dropWhileAntitone,
    split, splitMember, splitRoot, lookupIndex, findIndex, elemAt, deleteAt, take, drop, splitAt,
    map, mapMonotonic, fold, foldr, foldr', foldl, foldl', lookupMin, lookupMax, findMin, findMax,
    deleteMin, deleteMax, minView, maxView, deleteFindMin, deleteFindMax
  ) where

import Control.DeepSeq (NFData (..))
import Data.Foldable qualified as Foldable
import Data.Map.Lazy (Map)
import Data.Map.Lazy qualified as Map
import Data.Maybe (fromMaybe, isJust)
import GHC.Exts qualified as Exts
import Hfl.Base.Foldable (elementsBy)
import Hfl.Base.Monoid (Semigroup (..), stimesIdempotentMonoid)
import Hfl.Map.Instances (readsFromList, showsFromList)
import Hfl.Map.Set (Set (..))
import Hfl.Map.Tree (append)
import Prelude hiding (drop, filter, foldl, foldr, map, null, splitAt, take)

infixl 9 \\

instance Eq a => Eq (Set a) where
  s == s' = size s == size s' && toList s == toList s'

instance Ord a => Ord (Set a) where
  compare s s' = compare (toList s) (toList s')

instance Show a => Show (Set a) where
  showsPrec precedence = showsFromList precedence . toList

instance (Ord a, Read a) => Read (Set a) where
  readsPrec = readsFromList fromList

instance Ord a => Semigroup (Set a) where
  (<>) = union
  stimes = stimesIdempotentMonoid

instance Ord a => Monoid (Set a) where
  mempty = empty
  mconcat = unions

instance Foldable Set where
  foldr = foldr
  foldr' = foldr'
  foldl = foldl
  foldl' = foldl'
  foldMap f (Set m) = Map.foldMapWithKey (\x _ -> f x) m
  toList = toList
  length = size
  null = null
  sum = foldl' (+) 0
  product = foldl' (*) 1
  maximum = findMax
  minimum = findMin
  elementsBy _ = toList

instance NFData a => NFData (Set a) where
  rnf (Set m) = rnf m

instance Ord a => Exts.IsList (Set a) where
  type Item (Set a) = a
  fromList = fromList
  toList = toList

both :: (Map a (), Map a ()) -> (Set a, Set a)
both (m, m') = (Set m, Set m')

entries :: [a] -> [(a, ())]
entries xs = [(x, ()) | x <- xs]

present :: Maybe (a, ()) -> Maybe a
present (Just (x, _)) = Just x
present Nothing = Nothing

orElse :: Maybe a -> String -> a
orElse found problem = fromMaybe (error problem) found

empty :: Set a
empty = Set Map.empty

singleton :: a -> Set a
singleton x = Set (Map.singleton x ())

fromList :: Ord a => [a] -> Set a
fromList xs = Set (Map.fromList (entries xs))

fromAscList, fromDescList :: Eq a => [a] -> Set a
fromAscList = Set . Map.fromAscList . entries
fromDescList = Set . Map.fromDescList . entries

fromDistinctAscList, fromDistinctDescList :: [a] -> Set a
fromDistinctAscList = Set . Map.fromDistinctAscList . entries
fromDistinctDescList = Set . Map.fromDistinctDescList . entries

toList, toAscList, elems, toDescList :: Set a -> [a]
toList (Set m) = Map.keys m
toAscList = toList
elems = toList
toDescList = foldl (flip (:)) []

insert, delete :: Ord a => a -> Set a -> Set a
insert x (Set m) = Set (Map.insert x () m)
delete x (Set m) = Set (Map.delete x m)

alterF :: (Ord a, Functor f) => (Bool -> f Bool) -> a -> Set a -> f (Set a)
alterF f x (Set m) = Set <$> Map.alterF (fmap mark . f . isJust) x m
  where
    mark wanted = if wanted then Just () else Nothing

member, notMember :: Ord a => a -> Set a -> Bool
member x (Set m) = Map.member x m
notMember x (Set m) = Map.notMember x m

lookupLT, lookupLE, lookupGT, lookupGE :: Ord a => a -> Set a -> Maybe a
lookupLT x (Set m) = present (Map.lookupLT x m)
lookupLE x (Set m) = present (Map.lookupLE x m)
lookupGT x (Set m) = present (Map.lookupGT x m)
lookupGE x (Set m) = present (Map.lookupGE x m)

null :: Set a -> Bool
null (Set m) = Map.null m

size :: Set a -> Int
size (Set m) = Map.size m

valid :: Ord a => Set a -> Bool
valid (Set m) = Map.valid m

isSubsetOf, isProperSubsetOf, disjoint :: Ord a => Set a -> Set a -> Bool
isSubsetOf (Set m) (Set m') = Map.isSubmapOf m m'
isProperSubsetOf (Set m) (Set m') = Map.isProperSubmapOf m m'
disjoint (Set m) (Set m') = Map.disjoint m m'

union, intersection, difference, (\\) :: Ord a => Set a -> Set a -> Set a
union (Set m) (Set m') = Set (Map.union m m')
intersection (Set m) (Set m') = Set (Map.intersection m m')
difference (Set m) (Set m') = Set (Map.difference m m')
(\\) = difference

unions :: (Foldable f, Ord a) => f (Set a) -> Set a
unions = Foldable.foldl' union empty

cartesianProduct :: Set a -> Set b -> Set (a, b)
cartesianProduct xs ys = fromDistinctAscList [(x, y) | x <- toList xs, y <- toList ys]

disjointUnion :: Set a -> Set b -> Set (Either a b)
disjointUnion (Set m) (Set m') =
  Set (append (Map.mapKeysMonotonic Left m) (Map.mapKeysMonotonic Right m'))

powerSet :: Set a -> Set (Set a)
powerSet s = fromDistinctAscList (empty : foldr' nonEmptySubsets [] s)
  where
    nonEmptySubsets x later = fmap (withLeast x) (empty : later) ++ later
    withLeast x (Set m) = Set (append (Map.singleton x ()) m)

filter :: (a -> Bool) -> Set a -> Set a
filter keep (Set m) = Set (Map.filterWithKey (\x _ -> keep x) m)

partition, spanAntitone :: (a -> Bool) -> Set a -> (Set a, Set a)
partition keep (Set m) = both (Map.partitionWithKey (\x _ -> keep x) m)
spanAntitone holds (Set m) = both (Map.spanAntitone holds m)

takeWhileAntitone, dropWhileAntitone :: (a -> Bool) -> Set a -> Set a
takeWhileAntitone holds = fst . spanAntitone holds
dropWhileAntitone holds = snd . spanAntitone holds

split :: Ord a => a -> Set a -> (Set a, Set a)
split x (Set m) = both (Map.split x m)

splitMember :: Ord a => a -> Set a -> (Set a, Bool, Set a)
splitMember x (Set m) = case Map.splitLookup x m of
  (before, found, after) -> (Set before, isJust found, Set after)

splitRoot :: Set a -> [Set a]
splitRoot (Set m) = fmap Set (Map.splitRoot m)

lookupIndex :: Ord a => a -> Set a -> Maybe Int
lookupIndex x (Set m) = Map.lookupIndex x m

findIndex :: Ord a => a -> Set a -> Int
findIndex x s = lookupIndex x s `orElse` "Set.findIndex: element is not in the set"

elemAt :: Int -> Set a -> a
elemAt i (Set m)
  | i < 0 || i >= Map.size m = error "Set.elemAt: index out of range"
  | otherwise = fst (Map.elemAt i m)

deleteAt, take, drop :: Int -> Set a -> Set a
deleteAt i (Set m)
  | i < 0 || i >= Map.size m = error "Set.deleteAt: index out of range"
  | otherwise = Set (Map.deleteAt i m)
take n (Set m) = Set (Map.take n m)
drop n (Set m) = Set (Map.drop n m)

splitAt :: Int -> Set a -> (Set a, Set a)
splitAt n (Set m) = both (Map.splitAt n m)

map :: Ord b => (a -> b) -> Set a -> Set b
map f (Set m) = Set (Map.mapKeys f m)

mapMonotonic :: (a -> b) -> Set a -> Set b
mapMonotonic f (Set m) = Set (Map.mapKeysMonotonic f m)

fold, foldr, foldr' :: (a -> b -> b) -> b -> Set a -> b
fold = foldr
foldr f z (Set m) = Map.foldrWithKey (\x _ rest -> f x rest) z m
foldr' f z (Set m) = Map.foldrWithKey' (\x _ rest -> f x rest) z m

foldl, foldl' :: (b -> a -> b) -> b -> Set a -> b
foldl f z (Set m) = Map.foldlWithKey (\sofar x _ -> f sofar x) z m
foldl' f z (Set m) = Map.foldlWithKey' (\sofar x _ -> f sofar x) z m

lookupMin, lookupMax :: Set a -> Maybe a
lookupMin (Set m) = present (Map.lookupMin m)
lookupMax (Set m) = present (Map.lookupMax m)

findMin, findMax :: Set a -> a
findMin s = lookupMin s `orElse` "Set.findMin: empty set has no minimal element"
findMax s = lookupMax s `orElse` "Set.findMax: empty set has no maximal element"

deleteMin, deleteMax :: Set a -> Set a
deleteMin (Set m) = Set (Map.deleteMin m)
deleteMax (Set m) = Set (Map.deleteMax m)

minView, maxView :: Set a -> Maybe (a, Set a)
minView s = let !rest = deleteMin s in (,rest) <$> lookupMin s
maxView s = let !rest = deleteMax s in (,rest) <$> lookupMax s

deleteFindMin, deleteFindMax :: Set a -> (a, Set a)
deleteFindMin = fromMaybe (error problem, empty) . minView
  where
    problem = "Set.deleteFindMin: can not return the minimal element of an empty set"
deleteFindMax = fromMaybe (error problem, empty) . maxView
  where
    problem = "Set.deleteFindMax: can not return the maximal element of an empty set"
