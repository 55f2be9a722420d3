-- | Mutable vectors of evaluated elements: boxed vectors underneath.
module Hfl.Vector.UnboxedMutable
  ( MVector (..), IOVector, STVector, new, unsafeNew, replicate, replicateM, generate, write,
    unsafeWrite, modify, unsafeModify, set, grow, length, null, slice, take, drop, splitAt, init,
    tail, clone, read, unsafeRead, swap, unsafeSwap, copy, move,
    exchange, generateM
  ) where

import Data.Bifunctor (bimap)
import Hfl.Vector.Mutable qualified as Boxed
import Hfl.Array.Unbox
import Hfl.Base.ST (RealWorld)
import Hfl.Primitive (PrimMonad (PrimState))
import Prelude hiding (drop, init, length, null, read, replicate, splitAt, tail, take)

newtype MVector s a = MVector (Boxed.MVector s a)

type IOVector = MVector RealWorld
type STVector s = MVector s

new, unsafeNew :: (PrimMonad m, Unbox a) => Int -> m (MVector (PrimState m) a)
new n = replicate n blank
unsafeNew = new

replicate :: (PrimMonad m, Unbox a) => Int -> a -> m (MVector (PrimState m) a)
replicate n x = settle x `seq` fmap MVector (Boxed.replicate n x)

replicateM :: (PrimMonad m, Unbox a) => Int -> m a -> m (MVector (PrimState m) a)
replicateM n = generateM n . const

generate :: (PrimMonad m, Unbox a) => Int -> (Int -> a) -> m (MVector (PrimState m) a)
generate n f = generateM n (return . f)

write, unsafeWrite :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> Int -> a -> m ()
write (MVector v) i x = settle x `seq` Boxed.write v i x
unsafeWrite = write

modify, unsafeModify :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> (a -> a) -> Int -> m ()
modify v f i = read v i >>= \x -> write v i (f x)
unsafeModify = modify

set :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> a -> m ()
set (MVector v) x = settle x `seq` Boxed.set v x

grow :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> Int -> m (MVector (PrimState m) a)
grow (MVector v) extra = do
  bigger <- MVector <$> Boxed.grow v extra
  bigger <$ set (drop (Boxed.length v) bigger) blank

length :: Unbox a => MVector s a -> Int
length (MVector v) = Boxed.length v

null :: Unbox a => MVector s a -> Bool
null (MVector v) = Boxed.null v

slice :: Unbox a => Int -> Int -> MVector s a -> MVector s a
slice n i (MVector v) = MVector (Boxed.slice n i v)

take, drop :: Unbox a => Int -> MVector s a -> MVector s a
take n (MVector v) = MVector (Boxed.take n v)
drop n (MVector v) = MVector (Boxed.drop n v)

splitAt :: Unbox a => Int -> MVector s a -> (MVector s a, MVector s a)
splitAt n (MVector v) = bimap MVector MVector (Boxed.splitAt n v)

init, tail :: Unbox a => MVector s a -> MVector s a
init (MVector v) = MVector (Boxed.init v)
tail (MVector v) = MVector (Boxed.tail v)

clone :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> m (MVector (PrimState m) a)
clone (MVector v) = fmap MVector (Boxed.clone v)

read, unsafeRead :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> Int -> m a
read (MVector v) = Boxed.read v
unsafeRead (MVector v) = Boxed.unsafeRead v

swap, unsafeSwap :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> Int -> Int -> m ()
swap (MVector v) = Boxed.swap v
unsafeSwap (MVector v) = Boxed.unsafeSwap v

copy, move :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> MVector (PrimState m) a -> m ()
copy (MVector u) (MVector v) = Boxed.copy u v
move (MVector u) (MVector v) = Boxed.move u v

exchange :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> Int -> a -> m a
exchange (MVector v) i x = settle x `seq` Boxed.exchange v i x

generateM :: (PrimMonad m, Unbox a) => Int -> (Int -> m a) -> m (MVector (PrimState m) a)
generateM n f = fmap MVector (Boxed.generateM n (\i -> f i >>= \x -> settle x `seq` return x))
