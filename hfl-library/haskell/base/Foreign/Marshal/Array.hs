-- | Arrays in memory.
module Foreign.Marshal.Array
  ( mallocArray, callocArray, allocaArray, peekArray, pokeArray, newArray, withArray, withArrayLen
  , lengthArray0, peekArray0, newArray0, withArray0, advancePtr, copyArray, moveArray
  ) where

import Control.Monad (zipWithM_)
import Foreign.Marshal.Alloc
import Foreign.Marshal.Utils
import Foreign.Ptr
import Foreign.Storable

elementSize :: forall a. Storable a => Ptr a -> Int
elementSize _ = sizeOf (undefined :: a)

mallocArray, callocArray :: forall a. Storable a => Int -> IO (Ptr a)
mallocArray n = mallocBytes (n * sizeOf (undefined :: a))
callocArray = mallocArray

allocaArray :: Storable a => Int -> (Ptr a -> IO b) -> IO b
allocaArray n use = mallocArray n >>= use

peekArray :: Storable a => Int -> Ptr a -> IO [a]
peekArray n start = mapM (peekElemOff start) [0 .. n - 1]

pokeArray :: Storable a => Ptr a -> [a] -> IO ()
pokeArray start = zipWithM_ (pokeElemOff start) [0 ..]

newArray :: Storable a => [a] -> IO (Ptr a)
newArray xs = mallocArray (length xs) >>= \start -> start <$ pokeArray start xs

withArray :: Storable a => [a] -> (Ptr a -> IO b) -> IO b
withArray xs use = newArray xs >>= use

withArrayLen :: Storable a => [a] -> (Int -> Ptr a -> IO b) -> IO b
withArrayLen xs use = withArray xs (use (length xs))

lengthArray0 :: (Storable a, Eq a) => a -> Ptr a -> IO Int
lengthArray0 end start = go 0
  where
    go !i = peekElemOff start i >>= \x -> if x == end then return i else go (i + 1)

peekArray0 :: (Storable a, Eq a) => a -> Ptr a -> IO [a]
peekArray0 end start = lengthArray0 end start >>= (`peekArray` start)

newArray0 :: Storable a => a -> [a] -> IO (Ptr a)
newArray0 end xs = newArray (xs ++ [end])

withArray0 :: Storable a => a -> [a] -> (Ptr a -> IO b) -> IO b
withArray0 end xs use = newArray0 end xs >>= use

advancePtr :: Storable a => Ptr a -> Int -> Ptr a
advancePtr start n = plusPtr start (n * elementSize start)

copyArray, moveArray :: Storable a => Ptr a -> Ptr a -> Int -> IO ()
copyArray target source n = copyBytes target source (n * elementSize target)
moveArray target source n = moveBytes target source (n * elementSize target)
