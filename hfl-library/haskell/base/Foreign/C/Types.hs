{-# LANGUAGE DerivingStrategies #-}

-- | C's numeric types, at their sizes on 64-bit Linux.
module Foreign.C.Types (module Foreign.C.Types) where

import Data.Bits (Bits, FiniteBits)
import Data.Int
import Data.Ix (Ix)
import Data.Word
import Foreign.Storable (Storable)

newtype CChar = CChar Int8 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CSChar = CSChar Int8 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CUChar = CUChar Word8 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CBool = CBool Word8 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CShort = CShort Int16 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CUShort = CUShort Word16 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CInt = CInt Int32 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CUInt = CUInt Word32 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CWchar = CWchar Int32 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CLong = CLong Int64 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CULong = CULong Word64 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CLLong = CLLong Int64 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CULLong = CULLong Word64 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CSize = CSize Word64 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CPtrdiff = CPtrdiff Int64 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CSigAtomic = CSigAtomic Int32 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CIntPtr = CIntPtr Int64 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CUIntPtr = CUIntPtr Word64 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CIntMax = CIntMax Int64 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)
newtype CUIntMax = CUIntMax Word64 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Integral, Bounded, Ix, Bits, FiniteBits)

newtype CTime = CTime Int64 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable)
newtype CClock = CClock Int64 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable)
newtype CUSeconds = CUSeconds Word32 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable)
newtype CSUSeconds = CSUSeconds Int64 deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable)

newtype CFloat = CFloat Float deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Fractional, Floating, RealFrac, RealFloat)
newtype CDouble = CDouble Double deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable, Fractional, Floating, RealFrac, RealFloat)
