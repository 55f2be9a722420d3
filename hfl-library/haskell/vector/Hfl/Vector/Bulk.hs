-- | The operations on vectors that visit every element, done on lists.
module Hfl.Vector.Bulk
  ( fromListN, generate, generateM, replicateM, iterateN, unfoldr, unfoldrN, enumFromN,
    enumFromStepN, enumFromTo, enumFromThenTo, reverse, indexed, map, imap, concatMap, mapM, imapM,
    mapM_, imapM_, forM, forM_, iforM_, sequence, sequence_, zip, zip3, zipWith, zipWith3, izipWith,
    zipWithM, zipWithM_, unzip, filter, ifilter, filterM, uniq, mapMaybe, imapMaybe, catMaybes,
    partition, elem, notElem, find, findIndex, findIndices, elemIndex, elemIndices, foldl, foldl',
    foldr, foldr', foldl1, foldl1', foldr1, ifoldl, ifoldl', ifoldr, foldMap, foldM, foldM', foldM_,
    all, any, and, or, sum, product, maximum, minimum, maximumBy, minimumBy, maxIndex, minIndex,
    maxIndexBy, minIndexBy, scanl, scanl', prescanl, prescanl', postscanl, postscanl', scanr,
    scanl1, scanr1
  ) where

import Control.Monad qualified as Monad
import Data.Foldable qualified as Foldable
import Data.List qualified as List
import Data.Maybe qualified as Maybe
import Hfl.Vector.Boxed
import Hfl.Vector.Core (refuse)
import Prelude
  ( Bool, Enum, Eq, Int, Maybe, Monad, Monoid, Num, Ord, Ordering (..), String, compare, flip, fmap,
    fst, return, snd, uncurry, ($!), (+), (-), (.), (<>), (==), (>>=)
  )

infix 4 `elem`, `notElem`

viaList :: ([a] -> [b]) -> Vector a -> Vector b
viaList f = fromList . f . toList

nonEmpty :: Vector a -> [a]
nonEmpty = nonEmptyFor "981 (foldl1M')"

nonEmptyFor :: String -> Vector a -> [a]
nonEmptyFor place v = if null v then refuse ("Fusion/Stream/Monadic.hs:" <> place) "empty stream" else toList v

numbered :: Vector a -> [(Int, a)]
numbered = List.zip [0 ..] . toList

fromListN :: Int -> [a] -> Vector a
fromListN n = fromList . List.take n

generate :: Int -> (Int -> a) -> Vector a
generate n f = fromList (List.map f [0 .. n - 1])

generateM :: Monad m => Int -> (Int -> m a) -> m (Vector a)
generateM n f = fmap fromList (Monad.mapM f [0 .. n - 1])

replicateM :: Monad m => Int -> m a -> m (Vector a)
replicateM n = fmap fromList . Monad.replicateM n

iterateN :: Int -> (a -> a) -> a -> Vector a
iterateN n f = fromListN n . List.iterate f

unfoldr :: (b -> Maybe (a, b)) -> b -> Vector a
unfoldr f = fromList . List.unfoldr f

unfoldrN :: Int -> (b -> Maybe (a, b)) -> b -> Vector a
unfoldrN n f = fromListN n . List.unfoldr f

enumFromN :: Num a => a -> Int -> Vector a
enumFromN start = enumFromStepN start 1

enumFromStepN :: Num a => a -> a -> Int -> Vector a
enumFromStepN start step n = fromListN n (List.iterate' (+ step) start)

enumFromTo :: Enum a => a -> a -> Vector a
enumFromTo from to = fromList [from .. to]

enumFromThenTo :: Enum a => a -> a -> a -> Vector a
enumFromThenTo from next to = fromList [from, next .. to]

reverse :: Vector a -> Vector a
reverse = viaList List.reverse

indexed :: Vector a -> Vector (Int, a)
indexed = fromList . numbered

map :: (a -> b) -> Vector a -> Vector b
map = fmap

imap :: (Int -> a -> b) -> Vector a -> Vector b
imap f = viaList (List.zipWith f [0 ..])

concatMap :: (a -> Vector b) -> Vector a -> Vector b
concatMap = (Monad.=<<)

mapM :: Monad m => (a -> m b) -> Vector a -> m (Vector b)
mapM = Monad.mapM

imapM :: Monad m => (Int -> a -> m b) -> Vector a -> m (Vector b)
imapM f = sequence . imap f

mapM_ :: Monad m => (a -> m b) -> Vector a -> m ()
mapM_ f = Monad.mapM_ f . toList

imapM_ :: Monad m => (Int -> a -> m b) -> Vector a -> m ()
imapM_ f = Monad.zipWithM_ f [0 ..] . toList

forM :: Monad m => Vector a -> (a -> m b) -> m (Vector b)
forM = flip mapM

forM_ :: Monad m => Vector a -> (a -> m b) -> m ()
forM_ = flip mapM_

iforM_ :: Monad m => Vector a -> (Int -> a -> m b) -> m ()
iforM_ = flip imapM_

sequence :: Monad m => Vector (m a) -> m (Vector a)
sequence = Monad.sequence

sequence_ :: Monad m => Vector (m a) -> m ()
sequence_ = Monad.sequence_

zip :: Vector a -> Vector b -> Vector (a, b)
zip = zipWith (,)

zip3 :: Vector a -> Vector b -> Vector c -> Vector (a, b, c)
zip3 = zipWith3 (,,)

zipWith :: (a -> b -> c) -> Vector a -> Vector b -> Vector c
zipWith f = viaList . List.zipWith f . toList

zipWith3 :: (a -> b -> c -> d) -> Vector a -> Vector b -> Vector c -> Vector d
zipWith3 f u v = viaList (List.zipWith3 f (toList u) (toList v))

izipWith :: (Int -> a -> b -> c) -> Vector a -> Vector b -> Vector c
izipWith f = viaList . List.zipWith3 f [0 ..] . toList

zipWithM :: Monad m => (a -> b -> m c) -> Vector a -> Vector b -> m (Vector c)
zipWithM f u = sequence . zipWith f u

zipWithM_ :: Monad m => (a -> b -> m c) -> Vector a -> Vector b -> m ()
zipWithM_ f u = sequence_ . zipWith f u

unzip :: Vector (a, b) -> (Vector a, Vector b)
unzip v = (map fst v, map snd v)

filter :: (a -> Bool) -> Vector a -> Vector a
filter = viaList . List.filter

ifilter :: (Int -> a -> Bool) -> Vector a -> Vector a
ifilter keep v = fromList [x | (i, x) <- numbered v, keep i x]

filterM :: Monad m => (a -> m Bool) -> Vector a -> m (Vector a)
filterM keep = fmap fromList . Monad.filterM keep . toList

uniq :: Eq a => Vector a -> Vector a
uniq = viaList (List.map List.head . List.group)

mapMaybe :: (a -> Maybe b) -> Vector a -> Vector b
mapMaybe = viaList . Maybe.mapMaybe

imapMaybe :: (Int -> a -> Maybe b) -> Vector a -> Vector b
imapMaybe f = catMaybes . imap f

catMaybes :: Vector (Maybe a) -> Vector a
catMaybes = viaList Maybe.catMaybes

partition :: (a -> Bool) -> Vector a -> (Vector a, Vector a)
partition keep v = case List.partition keep (toList v) of (yes, no) -> (fromList yes, fromList no)

elem, notElem :: Eq a => a -> Vector a -> Bool
elem x = List.elem x . toList
notElem x = List.notElem x . toList

find :: (a -> Bool) -> Vector a -> Maybe a
find test = List.find test . toList

findIndex :: (a -> Bool) -> Vector a -> Maybe Int
findIndex test = List.findIndex test . toList

findIndices :: (a -> Bool) -> Vector a -> Vector Int
findIndices = viaList . List.findIndices

elemIndex :: Eq a => a -> Vector a -> Maybe Int
elemIndex x = findIndex (x ==)

elemIndices :: Eq a => a -> Vector a -> Vector Int
elemIndices x = findIndices (x ==)

foldl, foldl' :: (b -> a -> b) -> b -> Vector a -> b
foldl = Foldable.foldl
foldl' = Foldable.foldl'

foldr, foldr' :: (a -> b -> b) -> b -> Vector a -> b
foldr = Foldable.foldr
foldr' f z = List.foldl' (flip f) z . List.reverse . toList

foldl1, foldl1', foldr1 :: (a -> a -> a) -> Vector a -> a
foldl1 f = List.foldl1 f . nonEmptyFor "933 (foldl1M)"
foldl1' f = List.foldl1' f . nonEmpty
foldr1 f = List.foldr1 f . nonEmptyFor "1022 (foldr1M)"

ifoldl, ifoldl' :: (b -> Int -> a -> b) -> b -> Vector a -> b
ifoldl f z = List.foldl (uncurry . f) z . numbered
ifoldl' f z = List.foldl' (uncurry . f) z . numbered

ifoldr :: (Int -> a -> b -> b) -> b -> Vector a -> b
ifoldr f z = List.foldr (uncurry f) z . numbered

foldMap :: Monoid m => (a -> m) -> Vector a -> m
foldMap = Foldable.foldMap

foldM, foldM' :: Monad m => (b -> a -> m b) -> b -> Vector a -> m b
foldM f z = Monad.foldM f z . toList
foldM' f z v = foldM (\ !sofar x -> f sofar x) z v >>= (return $!)

foldM_ :: Monad m => (b -> a -> m b) -> b -> Vector a -> m ()
foldM_ f z = Monad.foldM_ f z . toList

all, any :: (a -> Bool) -> Vector a -> Bool
all test = List.all test . toList
any test = List.any test . toList

and, or :: Vector Bool -> Bool
and = List.and . toList
or = List.or . toList

sum, product :: Num a => Vector a -> a
sum = List.sum . toList
product = List.product . toList

maximum, minimum :: Ord a => Vector a -> a
maximum = List.maximum . nonEmpty
minimum = List.minimum . nonEmpty

-- | Of several extreme elements, these give the first.
maximumBy, minimumBy :: (a -> a -> Ordering) -> Vector a -> a
maximumBy order v = v ! maxIndexBy order v
minimumBy order v = v ! minIndexBy order v

maxIndex, minIndex :: Ord a => Vector a -> Int
maxIndex = maxIndexBy compare
minIndex = minIndexBy compare

maxIndexBy, minIndexBy :: (a -> a -> Ordering) -> Vector a -> Int
maxIndexBy = bestIndex LT
minIndexBy = bestIndex GT

bestIndex :: Ordering -> (a -> a -> Ordering) -> Vector a -> Int
bestIndex worse order = fst . foldl1' better . indexed
  where
    better best next = if order (snd best) (snd next) == worse then next else best

scanl, scanl', prescanl, prescanl', postscanl, postscanl' ::
  (b -> a -> b) -> b -> Vector a -> Vector b
scanl f = viaList . List.scanl f
scanl' f = viaList . List.scanl' f
prescanl f z = init . scanl f z
prescanl' f z = init . scanl' f z
postscanl f z = tail . scanl f z
postscanl' f z = tail . scanl' f z

scanr :: (a -> b -> b) -> b -> Vector a -> Vector b
scanr f = viaList . List.scanr f

scanl1, scanr1 :: (a -> a -> a) -> Vector a -> Vector a
scanl1 f = fromList . List.scanl1 f . nonEmptyFor "1302 (scanl1M)"
scanr1 f = fromList . List.scanr1 f . nonEmptyFor "1302 (scanl1M)"
