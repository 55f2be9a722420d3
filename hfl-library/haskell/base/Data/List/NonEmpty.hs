-- | Lists with at least one element.
module Data.List.NonEmpty
  ( NonEmpty (..), nonEmpty, fromList, toList, singleton, (<|), cons, uncons, unfoldr, unfold, some1
  , head, tail, last, init, length, (!!), xor
  , map, intersperse, reverse, transpose, scanl, scanr, scanl1, scanr1, inits, tails, iterate, repeat, cycle
  , sort, sortBy, sortWith, insert, nub, nubBy
  , take, drop, splitAt, takeWhile, dropWhile, span, break, filter, partition, isPrefixOf
  , group, groupBy, groupWith, groupAllWith, group1, groupBy1, groupWith1, groupAllWith1
  , zip, zipWith, unzip
  , append, appendList, prependList, inits1, tails1, permutations, permutations1, sortOn
  ) where

import Control.Applicative (Alternative (..), liftA2)
import Data.Foldable qualified as Foldable
import Data.Function (on)
import Data.Functor (unzip)
import Data.List qualified as List
import Data.Ord (comparing)
import Hfl.Base.Prim (NonEmpty (..))
import Prelude hiding
  ( break, cycle, drop, dropWhile, filter, head, init, iterate, last, length, map, repeat, reverse, scanl, scanl1
  , scanr, scanr1, span, splitAt, tail, take, takeWhile, unzip, zip, zipWith, (!!)
  )

infixr 5 <|
infixl 9 !!

nonEmpty :: [a] -> Maybe (NonEmpty a)
nonEmpty [] = Nothing
nonEmpty (x : xs) = Just (x :| xs)

fromList :: [a] -> NonEmpty a
fromList [] = errorWithoutStackTrace "NonEmpty.fromList: empty list"
fromList (x : xs) = x :| xs

toList :: NonEmpty a -> [a]
toList list = head list : tail list

-- | Applies a list function that never returns an empty list for a non-empty one.
asList :: Foldable f => ([a] -> [b]) -> f a -> NonEmpty b
asList f xs = fromList (f (Foldable.toList xs))

singleton :: a -> NonEmpty a
singleton x = x :| []

(<|), cons :: a -> NonEmpty a -> NonEmpty a
x <| list = x :| toList list
cons = (<|)

uncons :: NonEmpty a -> (a, Maybe (NonEmpty a))
uncons list = (head list, nonEmpty (tail list))

unfoldr, unfold :: (a -> (b, Maybe a)) -> a -> NonEmpty b
unfoldr step seed = case step seed of
  (x, next) -> x :| List.unfoldr (>>= \s -> case step s of (y, after) -> Just (y, after)) next
unfold step seed = case step seed of
  (x, Nothing) -> singleton x
  (x, Just next) -> x <| unfold step next

some1 :: Alternative f => f a -> f (NonEmpty a)
some1 p = liftA2 (:|) p (many p)

head, last :: NonEmpty a -> a
head (x :| _) = x
last list = List.last (toList list)

tail, init :: NonEmpty a -> [a]
tail (_ :| xs) = xs
init list = List.init (toList list)

length :: NonEmpty a -> Int
length list = List.length (toList list)

(!!) :: NonEmpty a -> Int -> a
list !! index
  | index < 0 = errorWithoutStackTrace "NonEmpty.!! negative argument"
  | otherwise = toList list List.!! index

xor :: NonEmpty Bool -> Bool
xor list = odd (List.length (filter id list))

map :: (a -> b) -> NonEmpty a -> NonEmpty b
map f list = f (head list) :| List.map f (tail list)

intersperse :: a -> NonEmpty a -> NonEmpty a
intersperse separator list = head list :| concatMap (\x -> [separator, x]) (tail list)

reverse, cycle :: NonEmpty a -> NonEmpty a
reverse = asList List.reverse
cycle = asList List.cycle

transpose :: NonEmpty (NonEmpty a) -> NonEmpty (NonEmpty a)
transpose rows = map fromList (asList List.transpose (map toList rows))

scanl :: Foldable f => (b -> a -> b) -> b -> f a -> NonEmpty b
scanl f z = asList (List.scanl f z)

scanr :: Foldable f => (a -> b -> b) -> b -> f a -> NonEmpty b
scanr f z = asList (List.scanr f z)

scanl1, scanr1 :: (a -> a -> a) -> NonEmpty a -> NonEmpty a
scanl1 f = asList (List.scanl1 f)
scanr1 f = asList (List.scanr1 f)

inits, tails :: Foldable f => f a -> NonEmpty [a]
inits = asList List.inits
tails = asList List.tails

iterate :: (a -> a) -> a -> NonEmpty a
iterate f x = fromList (List.iterate f x)

repeat :: a -> NonEmpty a
repeat x = fromList (List.repeat x)

sort :: Ord a => NonEmpty a -> NonEmpty a
sort = asList List.sort

sortBy :: (a -> a -> Ordering) -> NonEmpty a -> NonEmpty a
sortBy order = asList (List.sortBy order)

sortWith :: Ord o => (a -> o) -> NonEmpty a -> NonEmpty a
sortWith key = sortBy (comparing key)

insert :: (Foldable f, Ord a) => a -> f a -> NonEmpty a
insert x = asList (List.insert x)

nub :: Eq a => NonEmpty a -> NonEmpty a
nub = nubBy (==)

nubBy :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty a
nubBy same (x :| xs) = x :| List.nubBy same [y | y <- xs, not (same x y)]

take, drop :: Int -> NonEmpty a -> [a]
take n list = List.take n (toList list)
drop n list = List.drop n (toList list)

splitAt :: Int -> NonEmpty a -> ([a], [a])
splitAt n list = List.splitAt n (toList list)

takeWhile, dropWhile, filter :: (a -> Bool) -> NonEmpty a -> [a]
takeWhile p list = List.takeWhile p (toList list)
dropWhile p list = List.dropWhile p (toList list)
filter p list = List.filter p (toList list)

span, break, partition :: (a -> Bool) -> NonEmpty a -> ([a], [a])
span p list = List.span p (toList list)
break p list = List.break p (toList list)
partition p list = List.partition p (toList list)

isPrefixOf :: Eq a => [a] -> NonEmpty a -> Bool
isPrefixOf prefix list = List.isPrefixOf prefix (toList list)

group :: (Foldable f, Eq a) => f a -> [NonEmpty a]
group = groupBy (==)

groupBy :: Foldable f => (a -> a -> Bool) -> f a -> [NonEmpty a]
groupBy same xs = List.map fromList (List.groupBy same (Foldable.toList xs))

groupWith :: (Foldable f, Eq b) => (a -> b) -> f a -> [NonEmpty a]
groupWith key = groupBy ((==) `on` key)

groupAllWith :: Ord b => (a -> b) -> [a] -> [NonEmpty a]
groupAllWith key xs = groupWith key (List.sortBy (comparing key) xs)

group1 :: Eq a => NonEmpty a -> NonEmpty (NonEmpty a)
group1 = groupBy1 (==)

groupBy1 :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupBy1 same !list = fromList (groupBy same list)

groupWith1 :: Eq b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupWith1 key = groupBy1 ((==) `on` key)

groupAllWith1 :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupAllWith1 key list = groupWith1 key (sortWith key list)

zip :: NonEmpty a -> NonEmpty b -> NonEmpty (a, b)
zip = zipWith (,)

zipWith :: (a -> b -> c) -> NonEmpty a -> NonEmpty b -> NonEmpty c
zipWith f xs ys = f (head xs) (head ys) :| List.zipWith f (tail xs) (tail ys)

append :: NonEmpty a -> NonEmpty a -> NonEmpty a
append = (<>)

appendList :: NonEmpty a -> [a] -> NonEmpty a
appendList (x :| xs) ys = x :| (xs ++ ys)

prependList :: [a] -> NonEmpty a -> NonEmpty a
prependList xs list = fromList (xs ++ toList list)

inits1, tails1, permutations1 :: NonEmpty a -> NonEmpty (NonEmpty a)
inits1 = map fromList . fromList . tail . inits
tails1 = map fromList . fromList . init . tails
permutations1 = map fromList . permutations . toList

permutations :: [a] -> NonEmpty [a]
permutations = asList List.permutations

sortOn :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty a
sortOn key = asList (List.sortOn key)
