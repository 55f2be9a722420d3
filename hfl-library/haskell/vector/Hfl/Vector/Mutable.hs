-- | Mutable vectors of lazy elements.
module Hfl.Vector.Mutable
  ( MVector, IOVector, STVector, length, null, slice, take, drop, splitAt, init, tail, new,
    unsafeNew, replicate, replicateM, generate, generateM, clone, grow, read, unsafeRead, write,
    unsafeWrite, modify, unsafeModify, swap, unsafeSwap, exchange, set, copy, move
  ) where

import Control.Monad qualified as Monad
import Hfl.Array.Slice qualified as Slice
import Hfl.Base.ST (RealWorld)
import Hfl.Vector.Core
import Prelude hiding (drop, init, length, null, read, replicate, splitAt, tail, take)

type IOVector = MVector RealWorld
type STVector s = MVector s

unset :: a
unset =
  error
    "Data.Vector.Mutable: uninitialised element. If you are trying to compact a vector, use the \
    \'Data.Vector.force' function to remove uninitialised elements from the underlying array."

length :: MVector s a -> Int
length (MVector xs) = Slice.length xs

null :: MVector s a -> Bool
null (MVector xs) = Slice.null xs

slice :: Int -> Int -> MVector s a -> MVector s a
slice start n (MVector xs) = MVector (sliceOf start n xs)

take, drop :: Int -> MVector s a -> MVector s a
take n (MVector xs) = MVector (Slice.take n xs)
drop n (MVector xs) = MVector (Slice.drop n xs)

splitAt :: Int -> MVector s a -> (MVector s a, MVector s a)
splitAt n v = (take n v, drop n v)

init, tail :: MVector s a -> MVector s a
init v = slice 0 (length v - 1) v
tail v = slice 1 (length v - 1) v

new, unsafeNew :: PrimMonad m => Int -> m (MVector (PrimState m) a)
new n = replicate n unset
unsafeNew = new

replicate :: PrimMonad m => Int -> a -> m (MVector (PrimState m) a)
replicate n x = mutate (MVector <$> Slice.new n x)

replicateM :: PrimMonad m => Int -> m a -> m (MVector (PrimState m) a)
replicateM n = generateM n . const

generate :: PrimMonad m => Int -> (Int -> a) -> m (MVector (PrimState m) a)
generate n f = generateM n (return . f)

generateM :: PrimMonad m => Int -> (Int -> m a) -> m (MVector (PrimState m) a)
generateM n f = new n >>= \v -> v <$ Monad.forM_ [0 .. n - 1] (\i -> f i >>= write v i)

clone :: PrimMonad m => MVector (PrimState m) a -> m (MVector (PrimState m) a)
clone (MVector xs) = mutate (MVector <$> Slice.clone xs)

grow :: PrimMonad m => MVector (PrimState m) a -> Int -> m (MVector (PrimState m) a)
grow v extra = new (length v + extra) >>= \bigger -> bigger <$ copy (take (length v) bigger) v

read, unsafeRead :: PrimMonad m => MVector (PrimState m) a -> Int -> m a
read (MVector xs) i = mutate (Slice.readAt xs (checked "Generic/Mutable.hs:642 (read)" xs i))
unsafeRead = read

write, unsafeWrite :: PrimMonad m => MVector (PrimState m) a -> Int -> a -> m ()
write (MVector xs) i x = mutate (Slice.writeAt xs (checked "Generic/Mutable.hs:648 (write)" xs i) x)
unsafeWrite = write

modify, unsafeModify :: PrimMonad m => MVector (PrimState m) a -> (a -> a) -> Int -> m ()
modify v f i = read v i >>= \x -> write v i (f x)
unsafeModify = modify

swap, unsafeSwap :: PrimMonad m => MVector (PrimState m) a -> Int -> Int -> m ()
swap v i j = read v i >>= exchange v j >>= write v i
unsafeSwap = swap

exchange :: PrimMonad m => MVector (PrimState m) a -> Int -> a -> m a
exchange v i x = read v i >>= \old -> old <$ write v i x

set :: PrimMonad m => MVector (PrimState m) a -> a -> m ()
set v x = replicate (length v) x >>= copy v

copy, move :: PrimMonad m => MVector (PrimState m) a -> MVector (PrimState m) a -> m ()
copy (MVector target) (MVector source)
  | Slice.length target == Slice.length source = mutate (Slice.copyInto target source)
  | otherwise = refuse "Generic/Mutable.hs (copy)" "length mismatch"
move target source = clone source >>= copy target
