{-# LANGUAGE DerivingStrategies #-}

-- | Signed integers of fixed widths, whose arithmetic wraps round.
module Data.Int (Int, Int8, Int16, Int32, Int64) where

import Data.Bits (Bits, FiniteBits)
import Data.Ix (Ix)
import Hfl.Sized

newtype Int8 = Int8 (Sized Int8)
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

instance Width Int8 where
  narrow n = signedBits 0x80 n
  width _ = 8
  typeName _ = "Int8"

newtype Int16 = Int16 (Sized Int16)
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

instance Width Int16 where
  narrow n = signedBits 0x8000 n
  width _ = 16
  typeName _ = "Int16"

newtype Int32 = Int32 (Sized Int32)
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

instance Width Int32 where
  narrow n = signedBits 0x80000000 n
  width _ = 32
  typeName _ = "Int32"

newtype Int64 = Int64 (Sized Int64)
  deriving newtype (Eq, Ord, Show, Read, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

instance Width Int64 where
  narrow n = Sized (toInteger (fromInteger n :: Int))
  width _ = 64
  typeName _ = "Int64"
