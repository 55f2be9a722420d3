-- | Pointers that keep their memory alive, as all do here.
module Foreign.ForeignPtr
  ( ForeignPtr, newForeignPtr_, withForeignPtr, touchForeignPtr, castForeignPtr, plusForeignPtr
  , mallocForeignPtr, mallocForeignPtrBytes, mallocForeignPtrArray
  ) where

import Foreign.Marshal.Alloc
import Foreign.Marshal.Array
import Foreign.Ptr
import Foreign.Storable
import Hfl.Memory

newForeignPtr_ :: Ptr a -> IO (ForeignPtr a)
newForeignPtr_ = return . ForeignPtr

withForeignPtr :: ForeignPtr a -> (Ptr a -> IO b) -> IO b
withForeignPtr (ForeignPtr pointer) use = use pointer

touchForeignPtr :: ForeignPtr a -> IO ()
touchForeignPtr _ = return ()

castForeignPtr :: ForeignPtr a -> ForeignPtr b
castForeignPtr pointer = plusForeignPtr pointer 0

plusForeignPtr :: ForeignPtr a -> Int -> ForeignPtr b
plusForeignPtr (ForeignPtr pointer) = ForeignPtr . plusPtr pointer

mallocForeignPtr :: Storable a => IO (ForeignPtr a)
mallocForeignPtr = ForeignPtr <$> malloc

mallocForeignPtrBytes :: Int -> IO (ForeignPtr a)
mallocForeignPtrBytes n = ForeignPtr <$> mallocBytes n

mallocForeignPtrArray :: Storable a => Int -> IO (ForeignPtr a)
mallocForeignPtrArray n = ForeignPtr <$> mallocArray n
