-- | Integers as rows of bits, in two's complement.
module Data.Bits
  ( Bits (..), FiniteBits (..), bitDefault, testBitDefault, popCountDefault, toIntegralSized,
    (.^.), (.<<.), (.>>.), (!<<.), (!>>.), oneBits, And (..), Ior (..), Xor (..), Iff (..)
  ) where

import Hfl.Base.Exception (overflow)
import Hfl.Base.Prim
import Hfl.Base.Word (Word (..))

infixl 8 `shift`, `rotate`, `shiftL`, `shiftR`, `rotateL`, `rotateR`, .<<., .>>., !<<., !>>.
infixl 7 .&.
infixl 6 `xor`, .^.
infixl 5 .|.

class Eq a => Bits a where
  (.&.), (.|.), xor :: a -> a -> a
  complement :: a -> a
  shift, shiftL, shiftR, unsafeShiftL, unsafeShiftR, rotate, rotateL, rotateR :: a -> Int -> a
  zeroBits :: a
  bit :: Int -> a
  setBit, clearBit, complementBit :: a -> Int -> a
  testBit :: a -> Int -> Bool
  bitSizeMaybe :: a -> Maybe Int
  bitSize, popCount :: a -> Int
  isSigned :: a -> Bool

  shift x n
    | n == 0 = x
    | n > 0 = shiftL x n
    | otherwise = shiftR x (negate n)
  shiftL x n = shift x n
  shiftR x n = shift x (negate n)
  unsafeShiftL x n = shiftL x n
  unsafeShiftR x n = shiftR x n
  rotate x n
    | n == 0 = x
    | n > 0 = rotateL x n
    | otherwise = rotateR x (negate n)
  rotateL x n = rotate x n
  rotateR x n = rotate x (negate n)
  zeroBits = clearBit (bit 0) 0
  setBit x n = x .|. bit n
  clearBit x n = x .&. complement (bit n)
  complementBit x n = x `xor` bit n
  bitSize x = maybe (error "bitSize is undefined") id (bitSizeMaybe x)

class Bits b => FiniteBits b where
  finiteBitSize, countLeadingZeros, countTrailingZeros :: b -> Int
  countLeadingZeros x = clearRun x (reverse [0 .. finiteBitSize x - 1])
  countTrailingZeros x = clearRun x [0 .. finiteBitSize x - 1]

clearRun :: Bits a => a -> [Int] -> Int
clearRun x places = length (takeWhile (not . testBit x) places)

bitDefault :: (Bits a, Num a) => Int -> a
bitDefault n = shiftL 1 n

testBitDefault :: (Bits a, Num a) => a -> Int -> Bool
testBitDefault x n = x .&. bit n /= 0

popCountDefault :: (Bits a, Num a) => a -> Int
popCountDefault x = length (takeWhile (/= 0) (iterate (\y -> y .&. (y - 1)) x))

-- | Converts a number if the target type can hold it.
toIntegralSized :: (Integral a, Integral b, Bits a, Bits b) => a -> Maybe b
toIntegralSized x
  | (x >= 0 || isSigned converted) && toInteger converted == toInteger x = Just converted
  | otherwise = Nothing
  where
    converted = fromIntegral x

instance Bits Bool where
  (.&.) = (&&)
  (.|.) = (||)
  xor = (/=)
  complement = not
  shift x n = n == 0 && x
  rotate x _ = x
  bit n = n == 0
  testBit x n = n == 0 && x
  bitSizeMaybe _ = Just 1
  isSigned _ = False
  popCount = fromEnum

instance FiniteBits Bool where
  finiteBitSize _ = 1

instance Bits Integer where
  x .&. y = primIntegerAnd x y
  x .|. y = primIntegerOr x y
  xor x y = primIntegerXor x y
  complement x = primIntegerXor x (-1)
  shiftL x n = if n < 0 then overflow () else primShiftLeft x n
  shiftR x n = if n < 0 then overflow () else primShiftRight x n
  rotate x n = shift x n
  zeroBits = 0
  bit n = shiftL 1 n
  testBit x n = if n < 0 then x < 0 else primIntegerAnd (primShiftRight x n) 1 == 1
  bitSizeMaybe _ = Nothing
  bitSize _ = errorWithoutStackTrace "Data.Bits.bitSize(Integer)"
  isSigned _ = True
  popCount x = if x < 0 then negate (primPopCount x) else primPopCount x

-- | The same 64 bits, read without a sign.
unsigned :: Int -> Integer
unsigned x = if x < 0 then toInteger x + 0x10000000000000000 else toInteger x

instance Bits Int where
  x .&. y = primIntAnd x y
  x .|. y = primIntOr x y
  xor x y = primIntXor x y
  complement x = primIntXor x (-1)
  shiftL x n = x * bit n
  shiftR x n = if n < 0 then overflow () else primWrapInt (primShiftRight (toInteger x) n)
  unsafeShiftL x n = shiftL x (n .&. 63)
  unsafeShiftR x n = shiftR x (n .&. 63)
  rotate x n = shiftL x (n .&. 63) .|. primWrapInt (primShiftRight (unsigned x) (64 - n .&. 63))
  zeroBits = 0
  bit n
    | n < 0 = overflow ()
    | n < 64 = primWrapInt (primShiftLeft 1 n)
    | otherwise = 0
  setBit x n = x .|. bit n
  clearBit x n = x .&. complement (bit n)
  complementBit x n = x `xor` bit n
  testBit x n = x .&. bit n /= 0
  bitSizeMaybe _ = Just 64
  isSigned _ = True
  popCount x = primPopCount (unsigned x)

instance FiniteBits Int where
  finiteBitSize _ = 64
  countLeadingZeros x = 64 - primBitLength (unsigned x)
  countTrailingZeros x = popCount (complement x .&. (x - 1))

instance Bits Word where
  Word x .&. Word y = Word (x .&. y)
  Word x .|. Word y = Word (x .|. y)
  xor (Word x) (Word y) = Word (xor x y)
  complement (Word x) = Word (complement x)
  shiftL (Word x) n = Word (shiftL x n)
  shiftR (Word x) n = Word (primWrapInt (shiftR (unsigned x) n))
  unsafeShiftL x n = shiftL x (n .&. 63)
  unsafeShiftR x n = shiftR x (n .&. 63)
  rotate (Word x) n = Word (rotate x n)
  bit n = Word (bit n)
  testBit (Word x) n = testBit x n
  bitSizeMaybe _ = Just 64
  isSigned _ = False
  popCount (Word x) = popCount x

instance FiniteBits Word where
  finiteBitSize _ = 64
  countLeadingZeros (Word x) = countLeadingZeros x
  countTrailingZeros (Word x) = countTrailingZeros x

(.^.) :: Bits a => a -> a -> a
(.^.) = xor

(.<<.), (.>>.), (!<<.), (!>>.) :: Bits a => a -> Int -> a
(.<<.) = shiftL
(.>>.) = shiftR
(!<<.) = unsafeShiftL
(!>>.) = unsafeShiftR

oneBits :: FiniteBits a => a
oneBits = complement zeroBits

newtype And a = And {getAnd :: a} deriving (Eq, Show, Read, Bounded)
newtype Ior a = Ior {getIor :: a} deriving (Eq, Show, Read, Bounded)
newtype Xor a = Xor {getXor :: a} deriving (Eq, Show, Read, Bounded)
newtype Iff a = Iff {getIff :: a} deriving (Eq, Show, Read, Bounded)

instance Bits a => Semigroup (And a) where And x <> And y = And (x .&. y)
instance Bits a => Semigroup (Ior a) where Ior x <> Ior y = Ior (x .|. y)
instance Bits a => Semigroup (Xor a) where Xor x <> Xor y = Xor (xor x y)
instance FiniteBits a => Semigroup (Iff a) where Iff x <> Iff y = Iff (complement (xor x y))

instance FiniteBits a => Monoid (And a) where mempty = And oneBits
instance Bits a => Monoid (Ior a) where mempty = Ior zeroBits
instance Bits a => Monoid (Xor a) where mempty = Xor zeroBits
instance FiniteBits a => Monoid (Iff a) where mempty = Iff oneBits
