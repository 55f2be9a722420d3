{-# LANGUAGE PatternSynonyms, TypeFamilies, ViewPatterns #-}

-- | Finite sequences with fast ends, indexing, splitting and joining.
module Data.Sequence
  ( Seq (Empty, (:<|), (:|>)), ViewL (..), ViewR (..), empty, singleton, (<|), (|>), (><), fromList, fromFunction,
    fromArray, replicate, replicateA, replicateM, cycleTaking, iterateN, unfoldr, unfoldl, null,
    length, viewl, viewr, lookup, (!?), index, adjust, adjust', update, insertAt, splitAt, take,
    drop, deleteAt, chunksOf, tails, inits, scanl, scanr, scanl1, scanr1, spanl, spanr, breakl,
    breakr, partition, takeWhileL, takeWhileR, dropWhileL, dropWhileR, filter, sort, unstableSort,
    sortBy, unstableSortBy, sortOn, unstableSortOn, elemIndexL, elemIndexR, elemIndicesL,
    elemIndicesR, findIndexL, findIndexR, findIndicesL, findIndicesR, mapWithIndex,
    foldMapWithIndex, foldlWithIndex, foldrWithIndex, traverseWithIndex, reverse, intersperse, zip,
    zip3, zip4, zipWith, zipWith3, zipWith4, unzip, unzipWith
  ) where

import Control.Applicative (Alternative)
import Control.Applicative qualified as Applicative
import Control.DeepSeq (NFData (..))
import Control.Monad (MonadPlus, ap)
import Control.Monad.Zip (MonadZip (..))
import Data.Array (Array, Ix, elems)
import Data.Foldable (foldl', toList)
import Data.Foldable qualified as Foldable
import Data.List qualified as List
import Data.Maybe (listToMaybe)
import Data.String (IsString (..))
import GHC.Exts qualified as Exts
import Hfl.Base.Foldable (elementsBy)
import Hfl.Base.Monoid (Semigroup (..), stimesMonoid)
import Hfl.Map.Instances (readsFromList, showsFromList)
import Hfl.Sequence.FingerTree
import Prelude hiding
  ( drop, filter, length, lookup, null, replicate, reverse, scanl, scanl1, scanr, scanr1, splitAt,
    take, unzip, zip, zip3, zipWith, zipWith3
  )

infixr 5 <|, ><, :<, :<|
infixl 5 |>, :>, :|>

data ViewL a = EmptyL | a :< Seq a
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

data ViewR a = EmptyR | Seq a :> a
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

instance Eq a => Eq (Seq a) where
  xs == ys = size xs == size ys && toList xs == toList ys

instance Ord a => Ord (Seq a) where
  compare xs ys = compare (toList xs) (toList ys)

instance Show a => Show (Seq a) where
  showsPrec precedence = showsFromList precedence . toList

instance Read a => Read (Seq a) where
  readsPrec = readsFromList fromList

instance IsString (Seq Char) where
  fromString = fromList

instance Semigroup (Seq a) where
  (<>) = (><)
  stimes n = stimesMonoid (max 0 n)

instance Monoid (Seq a) where
  mempty = Empty

instance Functor Seq where
  fmap = viaList . map

instance Foldable Seq where
  foldr = foldRight
  foldl f z = foldRight (flip f) z . mirror
  foldl' f z = foldl' f z . toList
  length = size
  null = null
  elementsBy _ = foldRight (:) []

instance Traversable Seq where
  traverse f = fmap fromList . traverse f . toList

instance Applicative Seq where
  pure = singleton
  (<*>) = ap

instance Monad Seq where
  xs >>= f = foldl' (\ys x -> ys >< f x) Empty xs

instance Alternative Seq where
  empty = Empty
  (<|>) = (><)

instance MonadPlus Seq

instance MonadZip Seq where
  mzipWith = zipWith

instance NFData a => NFData (Seq a) where
  rnf = rnf . toList

instance Exts.IsList (Seq a) where
  type Item (Seq a) = a
  fromList = fromList
  toList = toList

viaList :: ([a] -> [b]) -> Seq a -> Seq b
viaList f = fromList . f . toList

-- | Refuses a negative count on behalf of the named function.
counted :: String -> Int -> a -> a
counted name n x = if n < 0 then error (name ++ " takes a nonnegative integer argument") else x

empty :: Seq a
empty = Empty

singleton :: a -> Seq a
singleton x = Only (One x)

(<|) :: a -> Seq a -> Seq a
x <| xs = pushFront (One x) xs

(|>) :: Seq a -> a -> Seq a
xs |> x = pushBack (One x) xs

(><) :: Seq a -> Seq a -> Seq a
xs >< ys = appendAround xs [] ys

fromList :: [a] -> Seq a
fromList = foldl' (|>) Empty

fromFunction :: Int -> (Int -> a) -> Seq a
fromFunction n f
  | n < 0 = error "Data.Sequence.fromFunction called with negative len"
  | otherwise = fromList (map f [0 .. n - 1])

fromArray :: Ix i => Array i a -> Seq a
fromArray = fromList . elems

replicate :: Int -> a -> Seq a
replicate n x = counted "replicate" n (copies n (One x))

replicateA, replicateM :: Applicative f => Int -> f a -> f (Seq a)
replicateA n action = counted "replicateA" n (sequenceA (replicate n action))
replicateM = replicateA

cycleTaking :: Int -> Seq a -> Seq a
cycleTaking n xs
  | n <= size xs = take n xs
  | null xs = error "cycleTaking cannot take a positive number of elements from an empty cycle."
  | otherwise = cycleTaking n (xs >< xs)

iterateN :: Int -> (a -> a) -> a -> Seq a
iterateN n f x = counted "iterateN" n (fromList (List.take n (iterate f x)))

unfoldr :: (b -> Maybe (a, b)) -> b -> Seq a
unfoldr f = fromList . List.unfoldr f

unfoldl :: (b -> Maybe (b, a)) -> b -> Seq a
unfoldl f = reverse . unfoldr (fmap (\(seed, x) -> (x, seed)) . f)

null :: Seq a -> Bool
null Empty = True
null _ = False

length :: Seq a -> Int
length = size

pattern (:<|) :: a -> Seq a -> Seq a
pattern x :<| xs <- (viewl -> x :< xs) where x :<| xs = x <| xs

pattern (:|>) :: Seq a -> a -> Seq a
pattern xs :|> x <- (viewr -> xs :> x) where xs :|> x = xs |> x

viewl :: Seq a -> ViewL a
viewl xs = case popFront xs of
  View (One x) rest -> x :< rest
  _ -> EmptyL

viewr :: Seq a -> ViewR a
viewr xs = case popBack xs of
  View (One x) rest -> rest :> x
  _ -> EmptyR

lookup :: Int -> Seq a -> Maybe a
lookup = elementAt

(!?) :: Seq a -> Int -> Maybe a
xs !? i = elementAt i xs

index :: Seq a -> Int -> a
index xs i = case elementAt i xs of
  Just x -> x
  Nothing -> error ("index out of bounds in call to: Data.Sequence.index " ++ show i)

adjust, adjust' :: (a -> a) -> Int -> Seq a -> Seq a
adjust f = replaceAt (\x -> One (f x))
adjust' f = replaceAt (\x -> One $! f x)

update, insertAt :: Int -> a -> Seq a -> Seq a
update i x = replaceAt (\_ -> One x) i
insertAt i x xs = case splitAt i xs of (before, after) -> appendAround before [One x] after

splitAt :: Int -> Seq a -> (Seq a, Seq a)
splitAt i xs
  | i <= 0 = (Empty, xs)
  | i >= size xs = (xs, Empty)
  | otherwise = splitBefore i xs

take, drop, deleteAt :: Int -> Seq a -> Seq a
take i = fst . splitAt i
drop i = snd . splitAt i
deleteAt i xs = if i < 0 then xs else case splitAt i xs of (front, back) -> front >< drop 1 back

chunksOf :: Int -> Seq a -> Seq (Seq a)
chunksOf n xs
  | null xs = Empty
  | n <= 0 =
    error "chunksOf: A non-empty sequence can only be broken up into positively-sized chunks."
  | otherwise = unfoldr (\rest -> if null rest then Nothing else Just (splitAt n rest)) xs

tails, inits :: Seq a -> Seq (Seq a)
tails xs = fromFunction (size xs + 1) (`drop` xs)
inits xs = fromFunction (size xs + 1) (`take` xs)

scanl :: (b -> a -> b) -> b -> Seq a -> Seq b
scanl f = viaList . List.scanl f

scanr :: (a -> b -> b) -> b -> Seq a -> Seq b
scanr f = viaList . List.scanr f

scanl1, scanr1 :: (a -> a -> a) -> Seq a -> Seq a
scanl1 _ Empty = error "scanl1 takes a nonempty sequence as an argument"
scanl1 f xs = viaList (List.scanl1 f) xs
scanr1 _ Empty = error "scanr1 takes a nonempty sequence as an argument"
scanr1 f xs = viaList (List.scanr1 f) xs

spanl, spanr, breakl, breakr, partition :: (a -> Bool) -> Seq a -> (Seq a, Seq a)
spanl keep = breakl (not . keep)
spanr keep = breakr (not . keep)
breakl stop xs = maybe (xs, Empty) (`splitAt` xs) (findIndexL stop xs)
breakr stop xs = maybe (xs, Empty) (\i -> (drop (i + 1) xs, take (i + 1) xs)) (findIndexR stop xs)
partition keep xs = case List.partition keep (toList xs) of (yes, no) -> (fromList yes, fromList no)

takeWhileL, takeWhileR, dropWhileL, dropWhileR, filter :: (a -> Bool) -> Seq a -> Seq a
takeWhileL keep = fst . spanl keep
takeWhileR keep = fst . spanr keep
dropWhileL skip = snd . spanl skip
dropWhileR skip = snd . spanr skip
filter = viaList . List.filter

sort, unstableSort :: Ord a => Seq a -> Seq a
sort = viaList List.sort
unstableSort = sort

sortBy, unstableSortBy :: (a -> a -> Ordering) -> Seq a -> Seq a
sortBy = viaList . List.sortBy
unstableSortBy = sortBy

sortOn, unstableSortOn :: Ord b => (a -> b) -> Seq a -> Seq a
sortOn = viaList . List.sortOn
unstableSortOn = sortOn

elemIndexL, elemIndexR :: Eq a => a -> Seq a -> Maybe Int
elemIndexL x = findIndexL (x ==)
elemIndexR x = findIndexR (x ==)

elemIndicesL, elemIndicesR :: Eq a => a -> Seq a -> [Int]
elemIndicesL x = findIndicesL (x ==)
elemIndicesR x = findIndicesR (x ==)

findIndexL, findIndexR :: (a -> Bool) -> Seq a -> Maybe Int
findIndexL wanted = listToMaybe . findIndicesL wanted
findIndexR wanted = listToMaybe . findIndicesR wanted

findIndicesL, findIndicesR :: (a -> Bool) -> Seq a -> [Int]
findIndicesL wanted = List.findIndices wanted . toList
findIndicesR wanted xs = map (size xs - 1 -) (findIndicesL wanted (mirror xs))

mapWithIndex :: (Int -> a -> b) -> Seq a -> Seq b
mapWithIndex f = viaList (List.zipWith f [0 ..])

foldMapWithIndex :: Monoid m => (Int -> a -> m) -> Seq a -> m
foldMapWithIndex f = Foldable.fold . mapWithIndex f

foldlWithIndex :: (b -> Int -> a -> b) -> b -> Seq a -> b
foldlWithIndex f z = foldl (uncurry . f) z . List.zip [0 ..] . toList

foldrWithIndex :: (Int -> a -> b -> b) -> b -> Seq a -> b
foldrWithIndex f z = foldr (uncurry f) z . List.zip [0 ..] . toList

traverseWithIndex :: Applicative f => (Int -> a -> f b) -> Seq a -> f (Seq b)
traverseWithIndex f = sequenceA . mapWithIndex f

reverse :: Seq a -> Seq a
reverse = mirror

intersperse :: a -> Seq a -> Seq a
intersperse = viaList . List.intersperse

zip :: Seq a -> Seq b -> Seq (a, b)
zip = zipWith (,)

zip3 :: Seq a -> Seq b -> Seq c -> Seq (a, b, c)
zip3 = zipWith3 (,,)

zip4 :: Seq a -> Seq b -> Seq c -> Seq d -> Seq (a, b, c, d)
zip4 = zipWith4 (,,,)

zipWith :: (a -> b -> c) -> Seq a -> Seq b -> Seq c
zipWith f = viaList . List.zipWith f . toList

zipWith3 :: (a -> b -> c -> d) -> Seq a -> Seq b -> Seq c -> Seq d
zipWith3 f xs = zipWith ($) . zipWith f xs

zipWith4 :: (a -> b -> c -> d -> e) -> Seq a -> Seq b -> Seq c -> Seq d -> Seq e
zipWith4 f xs ys = zipWith ($) . zipWith3 f xs ys

unzip :: Seq (a, b) -> (Seq a, Seq b)
unzip xs = (fmap fst xs, fmap snd xs)

unzipWith :: (a -> (b, c)) -> Seq a -> (Seq b, Seq c)
unzipWith f = unzip . fmap f
