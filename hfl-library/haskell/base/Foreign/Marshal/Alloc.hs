-- | Allocating memory, which the collector frees.
module Foreign.Marshal.Alloc (malloc, mallocBytes, calloc, callocBytes, alloca, allocaBytes, allocaBytesAligned, free) where

import Foreign.Storable
import Hfl.Base.Prim (newSlots)
import Hfl.Memory

mallocBytes, callocBytes :: Int -> IO (Ptr a)
mallocBytes n = (`Ptr` 0) <$> (newSlots (max 0 n) $! 0)
callocBytes = mallocBytes

malloc, calloc :: forall a. Storable a => IO (Ptr a)
malloc = mallocBytes (sizeOf (undefined :: a))
calloc = malloc

alloca :: Storable a => (Ptr a -> IO b) -> IO b
alloca use = malloc >>= use

allocaBytes :: Int -> (Ptr a -> IO b) -> IO b
allocaBytes n use = mallocBytes n >>= use

allocaBytesAligned :: Int -> Int -> (Ptr a -> IO b) -> IO b
allocaBytesAligned n _ = allocaBytes n

free :: Ptr a -> IO ()
free _ = return ()
