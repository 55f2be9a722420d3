-- | Pointers.
module Foreign.Ptr (Ptr, nullPtr, castPtr, plusPtr, minusPtr, alignPtr) where

import Hfl.Base.Prim (newSlots, unsafePerformIO)
import Hfl.Memory

nullPtr :: Ptr a
nullPtr = Ptr (unsafePerformIO (newSlots 0 0)) 0

castPtr :: Ptr a -> Ptr b
castPtr (Ptr block offset) = Ptr block offset

plusPtr :: Ptr a -> Int -> Ptr b
plusPtr (Ptr block offset) n = Ptr block (offset + n)

minusPtr :: Ptr a -> Ptr b -> Int
minusPtr (Ptr _ offset) (Ptr _ start) = offset - start

alignPtr :: Ptr a -> Int -> Ptr a
alignPtr pointer@(Ptr _ offset) unit = plusPtr pointer (negate offset `mod` unit)
