{-# LANGUAGE TypeFamilies #-}

-- | The vector type: its instances, slices, updates, and the way to and from mutable vectors.
module Hfl.Vector.Boxed
  ( Vector, fromList, toList, empty, singleton, replicate, cons, snoc, (++), concat, force, length,
    null, (!), unsafeIndex, (!?), head, last, unsafeHead, unsafeLast, slice, unsafeSlice, init,
    tail, unsafeInit, unsafeTail, uncons, unsnoc, take, drop, splitAt, span, break, takeWhile,
    dropWhile, (//), update, accum, accumulate, backpermute, freeze, unsafeFreeze, thaw, unsafeThaw,
    create, modify
  ) where

import Control.Applicative (Alternative)
import Control.Applicative qualified as Applicative
import Control.DeepSeq (NFData (..))
import Control.Monad (MonadPlus, ap)
import Control.Monad.ST (ST, runST)
import Data.Foldable qualified as Foldable
import GHC.Exts qualified as Exts
import Hfl.Array.Slice (Slice)
import Hfl.Array.Slice qualified as Slice
import Hfl.Base.Foldable (elementsBy)
import Hfl.Base.Prim (unsafePerformIO)
import Hfl.Vector.Core
import Prelude hiding
  ( break, concat, drop, dropWhile, head, init, last, length, null, replicate, span, splitAt, tail,
    take, takeWhile, (++)
  )

infixl 9 !, !?
infixr 5 ++

newtype Vector a = Vector (Slice a)
  deriving (Eq, Ord, Semigroup, Monoid)

instance Show a => Show (Vector a) where
  showsPrec _ = shows . toList

instance Read a => Read (Vector a) where
  readsPrec precedence text = [(fromList xs, rest) | (xs, rest) <- readsPrec precedence text]

instance NFData a => NFData (Vector a) where
  rnf = rnf . toList

instance Functor Vector where
  fmap f = fromList . map f . toList

instance Foldable Vector where
  foldr f z = foldr f z . toList
  foldl f z = foldl f z . toList
  foldl' f z = Foldable.foldl' f z . toList
  toList = toList
  length = length
  null = null
  elementsBy _ = toList

instance Traversable Vector where
  traverse f = fmap fromList . traverse f . toList

instance Applicative Vector where
  pure = singleton
  (<*>) = ap

instance Monad Vector where
  v >>= f = concat (map f (toList v))

instance MonadFail Vector where
  fail _ = empty

instance Alternative Vector where
  empty = empty
  (<|>) = (++)

instance MonadPlus Vector

instance Exts.IsList (Vector a) where
  type Item (Vector a) = a
  fromList = fromList
  fromListN n xs = fromList [x | (_, x) <- Prelude.zip [1 .. n] xs]
  toList = toList

fromList :: [a] -> Vector a
fromList xs = Vector (Slice.fromList xs)

toList :: Vector a -> [a]
toList (Vector xs) = Slice.toList xs

empty :: Vector a
empty = mempty

singleton :: a -> Vector a
singleton = replicate 1

replicate :: Int -> a -> Vector a
replicate n x = Vector (Slice.replicate n x)

cons :: a -> Vector a -> Vector a
cons x v = singleton x ++ v

snoc :: Vector a -> a -> Vector a
snoc v x = v ++ singleton x

(++) :: Vector a -> Vector a -> Vector a
(++) = (<>)

concat :: [Vector a] -> Vector a
concat = mconcat

force :: Vector a -> Vector a
force v = concat [v]

length :: Vector a -> Int
length (Vector xs) = Slice.length xs

null :: Vector a -> Bool
null (Vector xs) = Slice.null xs

(!), unsafeIndex :: Vector a -> Int -> a
Vector xs ! i = Slice.at xs (checked "Generic.hs:257 ((!))" xs i)
unsafeIndex = (!)

(!?) :: Vector a -> Int -> Maybe a
Vector xs !? i = if i >= 0 && i < Slice.length xs then Just (Slice.at xs i) else Nothing

head, last, unsafeHead, unsafeLast :: Vector a -> a
head v = v ! 0
last v = v ! (length v - 1)
unsafeHead = head
unsafeLast = last

slice, unsafeSlice :: Int -> Int -> Vector a -> Vector a
slice start n (Vector xs) = Vector (sliceOf start n xs)
unsafeSlice = slice

init, tail, unsafeInit, unsafeTail :: Vector a -> Vector a
init v = slice 0 (length v - 1) v
tail v = slice 1 (length v - 1) v
unsafeInit = init
unsafeTail = tail

uncons :: Vector a -> Maybe (a, Vector a)
uncons v = if null v then Nothing else Just (head v, tail v)

unsnoc :: Vector a -> Maybe (Vector a, a)
unsnoc v = if null v then Nothing else Just (init v, last v)

take, drop :: Int -> Vector a -> Vector a
take n (Vector xs) = Vector (Slice.take n xs)
drop n (Vector xs) = Vector (Slice.drop n xs)

splitAt :: Int -> Vector a -> (Vector a, Vector a)
splitAt n v = (take n v, drop n v)

span, break :: (a -> Bool) -> Vector a -> (Vector a, Vector a)
span test v@(Vector xs) = splitAt (Slice.leading test xs) v
break test = span (not . test)

takeWhile, dropWhile :: (a -> Bool) -> Vector a -> Vector a
takeWhile test = fst . span test
dropWhile test = snd . span test

-- | Changes a copy of a vector at each of some indices.
edit :: String -> (Slice a -> Int -> b -> IO ()) -> Vector a -> [(Int, b)] -> Vector a
edit place change (Vector xs) entries = unsafePerformIO $ do
  copy <- Slice.clone xs
  mapM_ (\(i, y) -> change copy (checked place copy i) y) entries
  return (Vector copy)

(//) :: Vector a -> [(Int, a)] -> Vector a
(//) = edit "Generic/Mutable.hs:991 (update)" Slice.writeAt

update :: Vector a -> Vector (Int, a) -> Vector a
update v = (v //) . toList

accum :: (a -> b -> a) -> Vector a -> [(Int, b)] -> Vector a
accum f = edit "Generic/Mutable.hs:979 (accum)" $ \xs i y ->
  Slice.readAt xs i >>= \x -> Slice.writeAt xs i (f x y)

accumulate :: (a -> b -> a) -> Vector a -> Vector (Int, b) -> Vector a
accumulate f v = accum f v . toList

backpermute :: Vector a -> Vector Int -> Vector a
backpermute (Vector xs) indices = fromList (foldr pick [] indices)
  where
    pick i rest = let !j = checked "Generic.hs:1025 (backpermute)" xs i in Slice.at xs j : rest

freeze, unsafeFreeze :: PrimMonad m => MVector (PrimState m) a -> m (Vector a)
freeze (MVector xs) = mutate (Vector <$> Slice.clone xs)
unsafeFreeze (MVector xs) = return (Vector xs)

thaw, unsafeThaw :: PrimMonad m => Vector a -> m (MVector (PrimState m) a)
thaw (Vector xs) = mutate (MVector <$> Slice.clone xs)
unsafeThaw (Vector xs) = return (MVector xs)

create :: (forall s. ST s (MVector s a)) -> Vector a
create action = runST (action >>= unsafeFreeze)

modify :: (forall s. MVector s a -> ST s ()) -> Vector a -> Vector a
modify change v = create (thaw v >>= \copy -> copy <$ change copy)
