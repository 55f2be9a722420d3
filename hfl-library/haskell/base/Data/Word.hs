{-# LANGUAGE DerivingStrategies #-}

-- | Unsigned integers of fixed widths, whose arithmetic wraps round.
module Data.Word
  ( Word, Word8, Word16, Word32, Word64, byteSwap16, byteSwap32, byteSwap64
  , bitReverse8, bitReverse16, bitReverse32, bitReverse64
  ) where

import Data.Bits
import Data.Ix (Ix)
import Hfl.Sized

newtype Word8 = Word8 (Sized Word8)
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

instance Width Word8 where
  narrow n = Sized (n .&. 0xff)
  width _ = 8
  typeName _ = "Word8"

newtype Word16 = Word16 (Sized Word16)
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

instance Width Word16 where
  narrow n = Sized (n .&. 0xffff)
  width _ = 16
  typeName _ = "Word16"

newtype Word32 = Word32 (Sized Word32)
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

instance Width Word32 where
  narrow n = Sized (n .&. 0xffffffff)
  width _ = 32
  typeName _ = "Word32"

newtype Word64 = Word64 (Sized Word64)
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

instance Width Word64 where
  narrow n = Sized (n .&. 0xffffffffffffffff)
  width _ = 64
  typeName _ = "Word64"

-- | Reverses the order of a word's groups of that many bits.
reverseGroups :: (FiniteBits a, Num a) => Int -> a -> a
reverseGroups size x = foldl append 0 [0, size .. finiteBitSize x - 1]
  where
    append done place = shiftL done size .|. shiftR x place .&. (bit size - 1)

byteSwap16, bitReverse16 :: Word16 -> Word16
byteSwap16 = reverseGroups 8
bitReverse16 = reverseGroups 1

byteSwap32, bitReverse32 :: Word32 -> Word32
byteSwap32 = reverseGroups 8
bitReverse32 = reverseGroups 1

byteSwap64, bitReverse64 :: Word64 -> Word64
byteSwap64 = reverseGroups 8
bitReverse64 = reverseGroups 1

bitReverse8 :: Word8 -> Word8
bitReverse8 = reverseGroups 1
