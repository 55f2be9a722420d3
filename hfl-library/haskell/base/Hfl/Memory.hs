-- | Memory as arrays of bytes. A pointer is a place in one of them, so it can reach no other.
module Hfl.Memory (Ptr (..), ForeignPtr (..), region, bytesOf, fromBytes) where

import Data.Bits (FiniteBits (..), shiftR)
import Data.Word (Word8)
import Hfl.Array.Slice (Slice (..))
import Hfl.Base.Prim (Slots, primSameObject, slotCount)

data Ptr a = Ptr !(Slots Word8) !Int

instance Eq (Ptr a) where
  Ptr block offset == Ptr block' offset' = offset == offset' && primSameObject block block'

-- | Only pointers into one block have an order.
instance Ord (Ptr a) where
  compare (Ptr _ offset) (Ptr _ offset') = compare offset offset'

newtype ForeignPtr a = ForeignPtr (Ptr a)
  deriving (Eq, Ord)

-- | So many bytes from a pointer on.
region :: Ptr a -> Int -> Slice Word8
region (Ptr block offset) n
  | offset >= 0 && n >= 0 && n <= slotCount block - offset = Slice block offset n
  | otherwise = errorWithoutStackTrace "a pointer is used outside the memory that was allocated for it"

-- | The least significant byte comes first, here and in 'fromBytes'.
bytesOf :: (Integral a, FiniteBits a) => a -> [Word8]
bytesOf n = [fromIntegral (shiftR n place) | place <- [0, 8 .. finiteBitSize n - 8]]

fromBytes :: Num a => [Word8] -> a
fromBytes = fromInteger . foldr (\byte higher -> toInteger byte + 256 * higher) 0
