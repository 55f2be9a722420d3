{-# LANGUAGE TypeFamilies #-}

-- | Immutable vectors of evaluated elements: boxed vectors underneath.
module Hfl.Vector.Unboxed
  ( Vector, MVector, Unbox, concat, concatMap, (//), create, modify, fromList, toList, empty,
    singleton, replicate, cons, snoc, (++), force, length, null, (!), unsafeIndex, (!?), head, last,
    unsafeHead, unsafeLast, slice, unsafeSlice, init, tail, unsafeInit, unsafeTail, uncons, unsnoc,
    take, drop, splitAt, span, break, takeWhile, dropWhile, update, accum, accumulate, backpermute,
    freeze, unsafeFreeze, thaw, unsafeThaw, fromListN, generate, generateM, replicateM, iterateN,
    unfoldr, unfoldrN, enumFromN, enumFromStepN, enumFromTo, enumFromThenTo, reverse, indexed, map,
    imap, mapM, imapM, mapM_, imapM_, forM, forM_, iforM_, zip, zip3, zipWith, zipWith3, izipWith,
    zipWithM, zipWithM_, unzip, filter, ifilter, filterM, uniq, mapMaybe, imapMaybe, partition,
    elem, notElem, find, findIndex, findIndices, elemIndex, elemIndices, foldl, foldl', foldr,
    foldr', foldl1, foldl1', foldr1, ifoldl, ifoldl', ifoldr, foldMap, foldM, foldM', foldM_, all,
    any, and, or, sum, product, maximum, minimum, maximumBy, minimumBy, maxIndex, minIndex,
    maxIndexBy, minIndexBy, scanl, scanl', prescanl, prescanl', postscanl, postscanl', scanr,
    scanl1, scanr1
  ) where

import Control.DeepSeq (NFData)
import Control.Monad.ST (ST, runST)
import Data.Bifunctor (bimap, first)
import Data.Vector qualified as Boxed
import GHC.Exts qualified as Exts
import Hfl.Array.Unbox
import Hfl.Primitive (PrimMonad (PrimState))
import Hfl.Vector.UnboxedMutable (MVector (..))
import Prelude
  ( Bool, Enum, Eq, Int, Maybe, Monad (..), Monoid, Num, Ord, Ordering, Read (..), Semigroup, Show
    (..), fmap, seq, snd, (.), (<$)
  )

infixl 9 !, !?
infixr 5 ++
infix 4 `elem`, `notElem`

newtype Vector a = Vector (Boxed.Vector a)
  deriving (Eq, Ord, Semigroup, Monoid, NFData)

instance Show a => Show (Vector a) where
  showsPrec precedence = showsPrec precedence . boxed

instance (Read a, Unbox a) => Read (Vector a) where
  readsPrec precedence = fmap (first settled) . readsPrec precedence

instance Unbox a => Exts.IsList (Vector a) where
  type Item (Vector a) = a
  fromList = fromList
  fromListN = fromListN
  toList = toList

boxed :: Vector a -> Boxed.Vector a
boxed (Vector v) = v

settled :: Unbox a => Boxed.Vector a -> Vector a
settled v = settleAll (Boxed.toList v) `seq` Vector v

concat :: Unbox a => [Vector a] -> Vector a
concat = Vector . Boxed.concat . fmap boxed

concatMap :: (Unbox a, Unbox b) => (a -> Vector b) -> Vector a -> Vector b
concatMap f = concat . fmap f . toList

(//) :: Unbox a => Vector a -> [(Int, a)] -> Vector a
Vector v // entries = settleAll (fmap snd entries) `seq` Vector (v Boxed.// entries)

create :: Unbox a => (forall s. ST s (MVector s a)) -> Vector a
create action = runST (action >>= unsafeFreeze)

modify :: Unbox a => (forall s. MVector s a -> ST s ()) -> Vector a -> Vector a
modify change v = create (thaw v >>= \copy -> copy <$ change copy)

fromList :: Unbox a => [a] -> Vector a
fromList xs = settled (Boxed.fromList xs)

toList :: Unbox a => Vector a -> [a]
toList (Vector v) = Boxed.toList v

empty :: Unbox a => Vector a
empty = Vector Boxed.empty

singleton :: Unbox a => a -> Vector a
singleton x = settled (Boxed.singleton x)

replicate :: Unbox a => Int -> a -> Vector a
replicate n x = settled (Boxed.replicate n x)

cons :: Unbox a => a -> Vector a -> Vector a
cons x (Vector v) = settled (Boxed.cons x v)

snoc :: Unbox a => Vector a -> a -> Vector a
snoc (Vector v) x = settled (Boxed.snoc v x)

(++) :: Unbox a => Vector a -> Vector a -> Vector a
Vector u ++ Vector v = Vector (u Boxed.++ v)

force :: Unbox a => Vector a -> Vector a
force (Vector v) = Vector (Boxed.force v)

length :: Unbox a => Vector a -> Int
length (Vector v) = Boxed.length v

null :: Unbox a => Vector a -> Bool
null (Vector v) = Boxed.null v

(!), unsafeIndex :: Unbox a => Vector a -> Int -> a
Vector v ! n = v Boxed.! n
unsafeIndex (Vector v) = Boxed.unsafeIndex v

(!?) :: Unbox a => Vector a -> Int -> Maybe a
Vector v !? n = v Boxed.!? n

head, last, unsafeHead, unsafeLast :: Unbox a => Vector a -> a
head (Vector v) = Boxed.head v
last (Vector v) = Boxed.last v
unsafeHead (Vector v) = Boxed.unsafeHead v
unsafeLast (Vector v) = Boxed.unsafeLast v

slice, unsafeSlice :: Unbox a => Int -> Int -> Vector a -> Vector a
slice n i (Vector v) = Vector (Boxed.slice n i v)
unsafeSlice n i (Vector v) = Vector (Boxed.unsafeSlice n i v)

init, tail, unsafeInit, unsafeTail :: Unbox a => Vector a -> Vector a
init (Vector v) = Vector (Boxed.init v)
tail (Vector v) = Vector (Boxed.tail v)
unsafeInit (Vector v) = Vector (Boxed.unsafeInit v)
unsafeTail (Vector v) = Vector (Boxed.unsafeTail v)

uncons :: Unbox a => Vector a -> Maybe (a, Vector a)
uncons (Vector v) = fmap (fmap Vector) (Boxed.uncons v)

unsnoc :: Unbox a => Vector a -> Maybe (Vector a, a)
unsnoc (Vector v) = fmap (first Vector) (Boxed.unsnoc v)

take, drop :: Unbox a => Int -> Vector a -> Vector a
take n (Vector v) = Vector (Boxed.take n v)
drop n (Vector v) = Vector (Boxed.drop n v)

splitAt :: Unbox a => Int -> Vector a -> (Vector a, Vector a)
splitAt n (Vector v) = bimap Vector Vector (Boxed.splitAt n v)

span, break :: Unbox a => (a -> Bool) -> Vector a -> (Vector a, Vector a)
span f (Vector v) = bimap Vector Vector (Boxed.span f v)
break f (Vector v) = bimap Vector Vector (Boxed.break f v)

takeWhile, dropWhile :: Unbox a => (a -> Bool) -> Vector a -> Vector a
takeWhile f (Vector v) = Vector (Boxed.takeWhile f v)
dropWhile f (Vector v) = Vector (Boxed.dropWhile f v)

update :: Unbox a => Vector a -> Vector (Int, a) -> Vector a
update (Vector u) (Vector v) = Vector (Boxed.update u v)

accum :: Unbox a => (a -> b -> a) -> Vector a -> [(Int, b)] -> Vector a
accum f (Vector v) xs = settled (Boxed.accum f v xs)

accumulate :: (Unbox a, Unbox b) => (a -> b -> a) -> Vector a -> Vector (Int, b) -> Vector a
accumulate f (Vector u) (Vector v) = settled (Boxed.accumulate f u v)

backpermute :: Unbox a => Vector a -> Vector Int -> Vector a
backpermute (Vector u) (Vector v) = Vector (Boxed.backpermute u v)

freeze, unsafeFreeze :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> m (Vector a)
freeze (MVector v) = fmap Vector (Boxed.freeze v)
unsafeFreeze (MVector v) = fmap Vector (Boxed.unsafeFreeze v)

thaw, unsafeThaw :: (PrimMonad m, Unbox a) => Vector a -> m (MVector (PrimState m) a)
thaw (Vector v) = fmap MVector (Boxed.thaw v)
unsafeThaw (Vector v) = fmap MVector (Boxed.unsafeThaw v)

fromListN :: Unbox a => Int -> [a] -> Vector a
fromListN n xs = settled (Boxed.fromListN n xs)

generate :: Unbox a => Int -> (Int -> a) -> Vector a
generate n f = settled (Boxed.generate n f)

generateM :: (Monad m, Unbox a) => Int -> (Int -> m a) -> m (Vector a)
generateM n f = fmap settled (Boxed.generateM n f)

replicateM :: (Monad m, Unbox a) => Int -> m a -> m (Vector a)
replicateM n action = fmap settled (Boxed.replicateM n action)

iterateN :: Unbox a => Int -> (a -> a) -> a -> Vector a
iterateN n f x = settled (Boxed.iterateN n f x)

unfoldr :: Unbox a => (b -> Maybe (a, b)) -> b -> Vector a
unfoldr f z = settled (Boxed.unfoldr f z)

unfoldrN :: Unbox a => Int -> (b -> Maybe (a, b)) -> b -> Vector a
unfoldrN n f z = settled (Boxed.unfoldrN n f z)

enumFromN :: (Num a, Unbox a) => a -> Int -> Vector a
enumFromN x n = settled (Boxed.enumFromN x n)

enumFromStepN :: (Num a, Unbox a) => a -> a -> Int -> Vector a
enumFromStepN x y n = settled (Boxed.enumFromStepN x y n)

enumFromTo :: (Enum a, Unbox a) => a -> a -> Vector a
enumFromTo x y = settled (Boxed.enumFromTo x y)

enumFromThenTo :: (Enum a, Unbox a) => a -> a -> a -> Vector a
enumFromThenTo x y y' = settled (Boxed.enumFromThenTo x y y')

reverse :: Unbox a => Vector a -> Vector a
reverse (Vector v) = Vector (Boxed.reverse v)

indexed :: Unbox a => Vector a -> Vector (Int, a)
indexed (Vector v) = Vector (Boxed.indexed v)

map :: (Unbox a, Unbox b) => (a -> b) -> Vector a -> Vector b
map f (Vector v) = settled (Boxed.map f v)

imap :: (Unbox a, Unbox b) => (Int -> a -> b) -> Vector a -> Vector b
imap f (Vector v) = settled (Boxed.imap f v)

mapM :: (Monad m, Unbox a, Unbox b) => (a -> m b) -> Vector a -> m (Vector b)
mapM f (Vector v) = fmap settled (Boxed.mapM f v)

imapM :: (Monad m, Unbox a, Unbox b) => (Int -> a -> m b) -> Vector a -> m (Vector b)
imapM f (Vector v) = fmap settled (Boxed.imapM f v)

mapM_ :: (Monad m, Unbox a) => (a -> m b) -> Vector a -> m ()
mapM_ f (Vector v) = Boxed.mapM_ f v

imapM_ :: (Monad m, Unbox a) => (Int -> a -> m b) -> Vector a -> m ()
imapM_ f (Vector v) = Boxed.imapM_ f v

forM :: (Monad m, Unbox a, Unbox b) => Vector a -> (a -> m b) -> m (Vector b)
forM (Vector v) f = fmap settled (Boxed.forM v f)

forM_ :: (Monad m, Unbox a) => Vector a -> (a -> m b) -> m ()
forM_ (Vector v) = Boxed.forM_ v

iforM_ :: (Monad m, Unbox a) => Vector a -> (Int -> a -> m b) -> m ()
iforM_ (Vector v) = Boxed.iforM_ v

zip :: (Unbox a, Unbox b) => Vector a -> Vector b -> Vector (a, b)
zip (Vector u) (Vector v) = Vector (Boxed.zip u v)

zip3 :: (Unbox a, Unbox b, Unbox c) => Vector a -> Vector b -> Vector c -> Vector (a, b, c)
zip3 (Vector u) (Vector v) (Vector w) = Vector (Boxed.zip3 u v w)

zipWith :: (Unbox a, Unbox b, Unbox c) => (a -> b -> c) -> Vector a -> Vector b -> Vector c
zipWith f (Vector u) (Vector v) = settled (Boxed.zipWith f u v)

zipWith3 ::
  (Unbox a, Unbox b, Unbox c, Unbox d) =>
  (a -> b -> c -> d) ->
  Vector a ->
  Vector b ->
  Vector c ->
  Vector d
zipWith3 f (Vector u) (Vector v) (Vector w) = settled (Boxed.zipWith3 f u v w)

izipWith :: (Unbox a, Unbox b, Unbox c) => (Int -> a -> b -> c) -> Vector a -> Vector b -> Vector c
izipWith f (Vector u) (Vector v) = settled (Boxed.izipWith f u v)

zipWithM ::
  (Monad m, Unbox a, Unbox b, Unbox c) => (a -> b -> m c) -> Vector a -> Vector b -> m (Vector c)
zipWithM f (Vector u) (Vector v) = fmap settled (Boxed.zipWithM f u v)

zipWithM_ :: (Monad m, Unbox a, Unbox b) => (a -> b -> m c) -> Vector a -> Vector b -> m ()
zipWithM_ f (Vector u) (Vector v) = Boxed.zipWithM_ f u v

unzip :: (Unbox a, Unbox b) => Vector (a, b) -> (Vector a, Vector b)
unzip (Vector v) = bimap Vector Vector (Boxed.unzip v)

filter :: Unbox a => (a -> Bool) -> Vector a -> Vector a
filter f (Vector v) = Vector (Boxed.filter f v)

ifilter :: Unbox a => (Int -> a -> Bool) -> Vector a -> Vector a
ifilter f (Vector v) = Vector (Boxed.ifilter f v)

filterM :: (Monad m, Unbox a) => (a -> m Bool) -> Vector a -> m (Vector a)
filterM f (Vector v) = fmap Vector (Boxed.filterM f v)

uniq :: (Eq a, Unbox a) => Vector a -> Vector a
uniq (Vector v) = Vector (Boxed.uniq v)

mapMaybe :: (Unbox a, Unbox b) => (a -> Maybe b) -> Vector a -> Vector b
mapMaybe f (Vector v) = settled (Boxed.mapMaybe f v)

imapMaybe :: (Unbox a, Unbox b) => (Int -> a -> Maybe b) -> Vector a -> Vector b
imapMaybe f (Vector v) = settled (Boxed.imapMaybe f v)

partition :: Unbox a => (a -> Bool) -> Vector a -> (Vector a, Vector a)
partition f (Vector v) = bimap Vector Vector (Boxed.partition f v)

elem, notElem :: (Eq a, Unbox a) => a -> Vector a -> Bool
elem x (Vector v) = Boxed.elem x v
notElem x (Vector v) = Boxed.notElem x v

find :: Unbox a => (a -> Bool) -> Vector a -> Maybe a
find f (Vector v) = Boxed.find f v

findIndex :: Unbox a => (a -> Bool) -> Vector a -> Maybe Int
findIndex f (Vector v) = Boxed.findIndex f v

findIndices :: Unbox a => (a -> Bool) -> Vector a -> Vector Int
findIndices f (Vector v) = Vector (Boxed.findIndices f v)

elemIndex :: (Eq a, Unbox a) => a -> Vector a -> Maybe Int
elemIndex x (Vector v) = Boxed.elemIndex x v

elemIndices :: (Eq a, Unbox a) => a -> Vector a -> Vector Int
elemIndices x (Vector v) = Vector (Boxed.elemIndices x v)

foldl, foldl' :: Unbox a => (b -> a -> b) -> b -> Vector a -> b
foldl f z (Vector v) = Boxed.foldl f z v
foldl' f z (Vector v) = Boxed.foldl' f z v

foldr, foldr' :: Unbox a => (a -> b -> b) -> b -> Vector a -> b
foldr f z (Vector v) = Boxed.foldr f z v
foldr' f z (Vector v) = Boxed.foldr' f z v

foldl1, foldl1', foldr1 :: Unbox a => (a -> a -> a) -> Vector a -> a
foldl1 f (Vector v) = Boxed.foldl1 f v
foldl1' f (Vector v) = Boxed.foldl1' f v
foldr1 f (Vector v) = Boxed.foldr1 f v

ifoldl, ifoldl' :: Unbox a => (b -> Int -> a -> b) -> b -> Vector a -> b
ifoldl f z (Vector v) = Boxed.ifoldl f z v
ifoldl' f z (Vector v) = Boxed.ifoldl' f z v

ifoldr :: Unbox a => (Int -> a -> b -> b) -> b -> Vector a -> b
ifoldr f z (Vector v) = Boxed.ifoldr f z v

foldMap :: (Monoid m, Unbox a) => (a -> m) -> Vector a -> m
foldMap f (Vector v) = Boxed.foldMap f v

foldM, foldM' :: (Monad m, Unbox a) => (b -> a -> m b) -> b -> Vector a -> m b
foldM f z (Vector v) = Boxed.foldM f z v
foldM' f z (Vector v) = Boxed.foldM' f z v

foldM_ :: (Monad m, Unbox a) => (b -> a -> m b) -> b -> Vector a -> m ()
foldM_ f z (Vector v) = Boxed.foldM_ f z v

all, any :: Unbox a => (a -> Bool) -> Vector a -> Bool
all f (Vector v) = Boxed.all f v
any f (Vector v) = Boxed.any f v

and, or :: Vector Bool -> Bool
and (Vector v) = Boxed.and v
or (Vector v) = Boxed.or v

sum, product :: (Num a, Unbox a) => Vector a -> a
sum (Vector v) = Boxed.sum v
product (Vector v) = Boxed.product v

maximum, minimum :: (Ord a, Unbox a) => Vector a -> a
maximum (Vector v) = Boxed.maximum v
minimum (Vector v) = Boxed.minimum v

maximumBy, minimumBy :: Unbox a => (a -> a -> Ordering) -> Vector a -> a
maximumBy f (Vector v) = Boxed.maximumBy f v
minimumBy f (Vector v) = Boxed.minimumBy f v

maxIndex, minIndex :: (Ord a, Unbox a) => Vector a -> Int
maxIndex (Vector v) = Boxed.maxIndex v
minIndex (Vector v) = Boxed.minIndex v

maxIndexBy, minIndexBy :: Unbox a => (a -> a -> Ordering) -> Vector a -> Int
maxIndexBy f (Vector v) = Boxed.maxIndexBy f v
minIndexBy f (Vector v) = Boxed.minIndexBy f v

scanl, scanl', prescanl, prescanl', postscanl, postscanl' ::
  (Unbox a, Unbox b) => (b -> a -> b) -> b -> Vector a -> Vector b
scanl f z (Vector v) = settled (Boxed.scanl f z v)
scanl' f z (Vector v) = settled (Boxed.scanl' f z v)
prescanl f z (Vector v) = settled (Boxed.prescanl f z v)
prescanl' f z (Vector v) = settled (Boxed.prescanl' f z v)
postscanl f z (Vector v) = settled (Boxed.postscanl f z v)
postscanl' f z (Vector v) = settled (Boxed.postscanl' f z v)

scanr :: (Unbox a, Unbox b) => (a -> b -> b) -> b -> Vector a -> Vector b
scanr f z (Vector v) = settled (Boxed.scanr f z v)

scanl1, scanr1 :: Unbox a => (a -> a -> a) -> Vector a -> Vector a
scanl1 f (Vector v) = settled (Boxed.scanl1 f v)
scanr1 f (Vector v) = settled (Boxed.scanr1 f v)
