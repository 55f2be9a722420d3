-- | Sets that hold an element any number of times.
module Data.MultiSet
  ( MultiSet, Occur, (\\), null, size, distinctSize, member, notMember, occur, isSubsetOf, isProperSubsetOf
  , empty, singleton, insert, insertMany, delete, deleteMany, deleteAll, union, unions, maxUnion, difference, intersection
  , filter, partition, split, splitOccur, map, mapMonotonic, mapMaybe, mapEither, concatMap, unionsMap, bind, join
  , fold, foldOccur, findMin, findMax, deleteMin, deleteMax, deleteMinAll, deleteMaxAll, deleteFindMin, deleteFindMax
  , minView, maxView, elems, distinctElems, toList, toAscList, fromList, fromAscList, fromDistinctAscList
  , toOccurList, toAscOccurList, fromOccurList, fromAscOccurList, fromDistinctAscOccurList
  , toMap, fromMap, fromOccurMap, toSet, fromSet, valid
  ) where

import Control.DeepSeq (NFData)
import Data.Bifunctor (bimap)
import Data.Foldable qualified as Foldable
import Data.List qualified as List
import Data.Map.Strict (Map)
import Data.Map.Strict qualified as Map
import Data.Set (Set)
import Prelude hiding (concatMap, filter, map, null)

infixl 9 \\

type Occur = Int

-- | Every count is positive.
newtype MultiSet a = MultiSet {toMap :: Map a Occur}
  deriving (Eq, Ord, NFData)

instance Show a => Show (MultiSet a) where
  showsPrec precedence s = showParen (precedence > 10) (showString "fromOccurList " . shows (toOccurList s))

instance (Read a, Ord a) => Read (MultiSet a) where
  readsPrec precedence = readParen (precedence > 10) $ \text ->
    [(fromOccurList counts, rest) | ("fromOccurList", list) <- lex text, (counts, rest) <- reads list]

instance Ord a => Semigroup (MultiSet a) where (<>) = union
instance Ord a => Monoid (MultiSet a) where mempty = empty
instance Foldable MultiSet where foldr = fold

fromMap, fromOccurMap :: Map a Occur -> MultiSet a
fromMap = MultiSet . Map.filter (> 0)
fromOccurMap = MultiSet

toSet :: MultiSet a -> Set a
toSet = Map.keysSet . toMap

fromSet :: Set a -> MultiSet a
fromSet = MultiSet . Map.fromSet (const 1)

toOccurList, toAscOccurList :: MultiSet a -> [(a, Occur)]
toOccurList = Map.toList . toMap
toAscOccurList = toOccurList

fromOccurList :: Ord a => [(a, Occur)] -> MultiSet a
fromOccurList = List.foldl' (\s (x, n) -> insertMany x n s) empty

fromAscOccurList :: Eq a => [(a, Occur)] -> MultiSet a
fromAscOccurList = MultiSet . Map.fromAscListWith (+)

fromDistinctAscOccurList :: [(a, Occur)] -> MultiSet a
fromDistinctAscOccurList = MultiSet . Map.fromDistinctAscList

elems, toList, toAscList, distinctElems :: MultiSet a -> [a]
elems s = [x | (x, n) <- toOccurList s, _ <- [1 .. n]]
toList = elems
toAscList = elems
distinctElems = Map.keys . toMap

fromList :: Ord a => [a] -> MultiSet a
fromList = fromOccurList . List.map (,1)

fromAscList :: Eq a => [a] -> MultiSet a
fromAscList = fromAscOccurList . List.map (,1)

fromDistinctAscList :: [a] -> MultiSet a
fromDistinctAscList = fromDistinctAscOccurList . List.map (,1)

empty :: MultiSet a
empty = MultiSet Map.empty

singleton :: a -> MultiSet a
singleton x = MultiSet (Map.singleton x 1)

null :: MultiSet a -> Bool
null = Map.null . toMap

size, distinctSize :: MultiSet a -> Int
size = sum . toMap
distinctSize = Map.size . toMap

valid :: Ord a => MultiSet a -> Bool
valid = Map.valid . toMap

occur :: Ord a => a -> MultiSet a -> Occur
occur x = Map.findWithDefault 0 x . toMap

member, notMember :: Ord a => a -> MultiSet a -> Bool
member x s = occur x s > 0
notMember x = not . member x

isSubsetOf, isProperSubsetOf :: Ord a => MultiSet a -> MultiSet a -> Bool
isSubsetOf part whole = Map.isSubmapOfBy (<=) (toMap part) (toMap whole)
isProperSubsetOf part whole = isSubsetOf part whole && size part < size whole

positive :: Occur -> Maybe Occur
positive n = if n > 0 then Just n else Nothing

insertMany, deleteMany :: Ord a => a -> Occur -> MultiSet a -> MultiSet a
insertMany x n = MultiSet . Map.alter (positive . maybe n (+ n)) x . toMap
deleteMany x = insertMany x . negate

insert, delete, deleteAll :: Ord a => a -> MultiSet a -> MultiSet a
insert x = insertMany x 1
delete x = deleteMany x 1
deleteAll x = MultiSet . Map.delete x . toMap

union, maxUnion, difference, (\\), intersection :: Ord a => MultiSet a -> MultiSet a -> MultiSet a
union a b = MultiSet (Map.unionWith (+) (toMap a) (toMap b))
maxUnion a b = MultiSet (Map.unionWith max (toMap a) (toMap b))
difference a b = MultiSet (Map.differenceWith (\m n -> positive (m - n)) (toMap a) (toMap b))
(\\) = difference
intersection a b = MultiSet (Map.intersectionWith min (toMap a) (toMap b))

unions :: Ord a => [MultiSet a] -> MultiSet a
unions = List.foldl' union empty

filter :: (a -> Bool) -> MultiSet a -> MultiSet a
filter test = MultiSet . Map.filterWithKey (const . test) . toMap

partition :: (a -> Bool) -> MultiSet a -> (MultiSet a, MultiSet a)
partition test = bimap MultiSet MultiSet . Map.partitionWithKey (const . test) . toMap

split :: Ord a => a -> MultiSet a -> (MultiSet a, MultiSet a)
split x = bimap MultiSet MultiSet . Map.split x . toMap

splitOccur :: Ord a => a -> MultiSet a -> (MultiSet a, Occur, MultiSet a)
splitOccur x s = case split x s of (below, above) -> (below, occur x s, above)

map :: Ord b => (a -> b) -> MultiSet a -> MultiSet b
map f = MultiSet . Map.mapKeysWith (+) f . toMap

mapMonotonic :: (a -> b) -> MultiSet a -> MultiSet b
mapMonotonic f = MultiSet . Map.mapKeysMonotonic f . toMap

mapMaybe :: Ord b => (a -> Maybe b) -> MultiSet a -> MultiSet b
mapMaybe f = concatMap (Foldable.toList . f)

mapEither :: (Ord b, Ord c) => (a -> Either b c) -> MultiSet a -> (MultiSet b, MultiSet c)
mapEither f s = (concatMap (either pure (const []) . f) s, concatMap (Foldable.toList . f) s)

concatMap :: Ord b => (a -> [b]) -> MultiSet a -> MultiSet b
concatMap f = unionsMap (fromList . f)

unionsMap :: Ord b => (a -> MultiSet b) -> MultiSet a -> MultiSet b
unionsMap f s = fromOccurList [(y, m * n) | (x, m) <- toOccurList s, (y, n) <- toOccurList (f x)]

bind :: Ord b => MultiSet a -> (a -> MultiSet b) -> MultiSet b
bind = flip unionsMap

join :: Ord a => MultiSet (MultiSet a) -> MultiSet a
join = unionsMap id

fold :: (a -> b -> b) -> b -> MultiSet a -> b
fold f z = foldr f z . elems

foldOccur :: (a -> Occur -> b -> b) -> b -> MultiSet a -> b
foldOccur f z = Map.foldrWithKey f z . toMap

findMin, findMax :: MultiSet a -> a
findMin = fst . Map.findMin . toMap
findMax = fst . Map.findMax . toMap

deleteMin, deleteMax, deleteMinAll, deleteMaxAll :: MultiSet a -> MultiSet a
deleteMin = MultiSet . Map.updateMin (positive . pred) . toMap
deleteMax = MultiSet . Map.updateMax (positive . pred) . toMap
deleteMinAll = MultiSet . Map.deleteMin . toMap
deleteMaxAll = MultiSet . Map.deleteMax . toMap

deleteFindMin, deleteFindMax :: MultiSet a -> (a, MultiSet a)
deleteFindMin s = (findMin s, deleteMin s)
deleteFindMax s = (findMax s, deleteMax s)

minView, maxView :: MultiSet a -> Maybe (a, MultiSet a)
minView s = if null s then Nothing else Just (deleteFindMin s)
maxView s = if null s then Nothing else Just (deleteFindMax s)
