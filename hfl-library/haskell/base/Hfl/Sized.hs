-- | The arithmetic that all integer types of a fixed width share.
module Hfl.Sized (Sized (..), Width (..), signedBits) where

import Data.Bits
import Data.Ix (Ix (..))
import Hfl.Base.Exception (overflow)
import Hfl.Base.Prim

-- | An integer that is always within the bounds of the type @w@.
newtype Sized w = Sized Integer
  deriving (Eq, Ord)

class Width w where
  -- | Keeps the bits that fit.
  narrow :: Integer -> Sized w

  width :: Sized w -> Int
  typeName :: Sized w -> String

-- | Narrows to a signed type, given the value of its sign bit.
signedBits :: Integer -> Integer -> Sized w
signedBits sign n = Sized (((n + sign) .&. (sign + sign - 1)) - sign)

-- | The same bits, read without a sign.
unsigned :: Width w => Sized w -> Integer
unsigned x@(Sized n) = if n < 0 then n + bit (width x) else n

instance Show (Sized w) where
  showsPrec precedence (Sized n) = showsPrec precedence n

instance Width w => Read (Sized w) where
  readsPrec precedence s = [(narrow n, rest) | (n, rest) <- readsPrec precedence s]

instance Width w => Bounded (Sized w) where
  minBound = complement maxBound
  maxBound = if isSigned ones then narrow (unsigned ones `shiftR` 1) else ones
    where
      ones = narrow (-1) :: Sized w

instance Width w => Num (Sized w) where
  Sized x + Sized y = narrow (x + y)
  Sized x - Sized y = narrow (x - y)
  Sized x * Sized y = narrow (x * y)
  negate (Sized x) = narrow (negate x)
  abs (Sized x) = narrow (abs x)
  signum (Sized x) = Sized (signum x)
  fromInteger n = narrow n

instance Width w => Real (Sized w) where
  toRational (Sized n) = toRational n

enumError :: Width w => String -> Sized w -> String -> a
enumError method x problem = errorWithoutStackTrace ("Enum." ++ method ++ "{" ++ typeName x ++ "}: " ++ problem)

instance Width w => Enum (Sized w) where
  succ x = if x == maxBound then enumError "succ" x "tried to take `succ' of maxBound" else x + 1
  pred x = if x == minBound then enumError "pred" x "tried to take `pred' of minBound" else x - 1
  toEnum n
    | toInteger x == toInteger n = x
    | otherwise = enumError "toEnum" x ("tag (" ++ show n ++ ") is outside of bounds " ++ show (minBound `asTypeOf` x, maxBound `asTypeOf` x))
    where
      x = narrow (toInteger n)
  fromEnum x@(Sized n)
    | n <= toInteger (maxBound :: Int) = fromInteger n
    | otherwise = enumError "fromEnum" x ("value (" ++ show n ++ ") is outside of Int's bounds " ++ show (minBound :: Int, maxBound :: Int))
  enumFrom x = enumFromTo x maxBound
  enumFromThen x y = enumFromThenTo x y (if y >= x then maxBound else minBound)
  enumFromTo (Sized x) (Sized z) = primCoerce [x .. z]
  enumFromThenTo (Sized x) (Sized y) (Sized z) = primCoerce [x, y .. z]

-- | Only the least value divided by -1 leaves the type.
quotient :: Width w => Integer -> Sized w
quotient n = if narrowed == Sized n then narrowed else overflow ()
  where
    !narrowed = narrow n

instance Width w => Integral (Sized w) where
  quot (Sized x) (Sized y) = quotient (quot x y)
  rem (Sized x) (Sized y) = Sized (rem x y)
  div (Sized x) (Sized y) = quotient (div x y)
  mod (Sized x) (Sized y) = Sized (mod x y)
  quotRem x y = let !r = rem x y in (quot x y, r)
  divMod x y = let !r = mod x y in (div x y, r)
  toInteger (Sized n) = n

instance Width w => Ix (Sized w) where
  range (low, high) = [low .. high]
  inRange (low, high) x = low <= x && x <= high
  index bounds@(Sized low, _) x@(Sized n)
    | inRange bounds x = fromInteger (n - low)
    | otherwise = errorWithoutStackTrace "Error in array index"

instance Width w => Bits (Sized w) where
  Sized x .&. Sized y = Sized (x .&. y)
  Sized x .|. Sized y = Sized (x .|. y)
  xor (Sized x) (Sized y) = Sized (xor x y)
  complement (Sized x) = narrow (complement x)
  shiftL (Sized x) n = narrow (shiftL x (min n 64))
  shiftR (Sized x) n = Sized (shiftR x n)
  unsafeShiftL x n = shiftL x (n .&. 63)
  unsafeShiftR x n = shiftR x (n .&. 63)
  rotate x n = narrow (shiftL (unsigned x) places .|. shiftR (unsigned x) (width x - places))
    where
      places = n `mod` width x
  zeroBits = Sized 0
  bit n = shiftL (Sized 1) n
  testBit x n = x .&. bit n /= Sized 0
  bitSizeMaybe x = Just (width x)
  isSigned x = narrow (-1) < Sized 0 `asTypeOf` x
  popCount x = popCount (unsigned x)

instance Width w => FiniteBits (Sized w) where
  finiteBitSize = width
  countLeadingZeros x = width x - primBitLength (unsigned x)
  countTrailingZeros x = popCount (complement x .&. (x - 1))
