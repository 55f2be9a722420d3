-- | Whole numbers that cannot go below zero.
module Numeric.Natural (Natural, minusNaturalMaybe) where

import Control.Exception (ArithException (Underflow), throw)
import Data.Bits
import Data.Ix (Ix (..))

newtype Natural = Natural Integer
  deriving (Eq, Ord, Real, Integral)

instance Show Natural where
  showsPrec precedence (Natural n) = showsPrec precedence n

instance Read Natural where
  readsPrec precedence s = [(Natural n, rest) | (n, rest) <- readsPrec precedence s, n >= 0]

instance Num Natural where
  Natural x + Natural y = Natural (x + y)
  Natural x - Natural y = fromInteger (x - y)
  Natural x * Natural y = Natural (x * y)
  abs x = x
  signum (Natural x) = Natural (signum x)
  fromInteger n = if n < 0 then throw Underflow else Natural n

instance Enum Natural where
  succ x = x + 1
  pred x = x - 1
  toEnum n = if n < 0 then errorWithoutStackTrace "toEnum: unexpected negative Int" else Natural (toInteger n)
  fromEnum (Natural n)
    | toInteger (fromInteger n :: Word) >= 0x8000000000000000 = errorWithoutStackTrace "fromEnum: out of Int range"
    | otherwise = fromInteger n
  enumFrom (Natural x) = map Natural [x ..]
  enumFromThen (Natural x) (Natural y) = map Natural (takeWhile (>= 0) [x, y ..])
  enumFromTo (Natural x) (Natural z) = map Natural [x .. z]
  enumFromThenTo (Natural x) (Natural y) (Natural z) = map Natural [x, y .. z]

instance Ix Natural where
  range (low, high) = [low .. high]
  inRange (low, high) x = low <= x && x <= high
  index bounds@(low, _) x
    | inRange bounds x = fromIntegral (x - low)
    | otherwise = errorWithoutStackTrace ("Ix{Natural}.index: Index (" ++ show x ++ ") out of range (" ++ show bounds ++ ")")

instance Bits Natural where
  Natural x .&. Natural y = Natural (x .&. y)
  Natural x .|. Natural y = Natural (x .|. y)
  xor (Natural x) (Natural y) = Natural (xor x y)
  complement _ = errorWithoutStackTrace "Bits.complement: Natural complement undefined"
  shiftL (Natural x) n = Natural (shiftL x n)
  shiftR (Natural x) n = Natural (shiftR x n)
  rotate = shift
  bit n = Natural (bit n)
  clearBit (Natural x) n = Natural (clearBit x n)
  testBit (Natural x) = testBit x
  bitSizeMaybe _ = Nothing
  bitSize _ = errorWithoutStackTrace "Data.Bits.bitSize(Natural)"
  isSigned _ = False
  popCount (Natural x) = popCount x

minusNaturalMaybe :: Natural -> Natural -> Maybe Natural
minusNaturalMaybe x y = if x >= y then Just (x - y) else Nothing
