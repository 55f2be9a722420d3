{-# LANGUAGE NoImplicitPrelude #-}

-- | Unsigned 64-bit integers.
module Hfl.Base.Word (Word (..)) where

import Hfl.Base.Core
import Hfl.Base.Enum
import Hfl.Base.Exception
import Hfl.Base.Num
import Hfl.Base.Ord
import Hfl.Base.Real
import Hfl.Base.Show

-- | The Int with the same bits.
newtype Word = Word Int

instance Eq Word where
  Word x == Word y = x == y

instance Ord Word where
  compare (Word x) (Word y) = if (x < 0) == (y < 0) then compare x y else compare y x

instance Num Word where
  Word x + Word y = Word (x + y)
  Word x - Word y = Word (x - y)
  Word x * Word y = Word (x * y)
  negate (Word x) = Word (negate x)
  abs x = x
  signum (Word x) = Word (if x == 0 then 0 else 1)
  fromInteger n = Word (primWrapInt n)

instance Bounded Word where
  minBound = Word 0
  maxBound = Word (negate 1)

instance Real Word where
  toRational x = toInteger x :% 1

instance Integral Word where
  quot x y = fromInteger (quot (toInteger x) (toInteger y))
  rem x y = fromInteger (rem (toInteger x) (toInteger y))
  div x y = quot x y
  mod x y = rem x y
  quotRem x y = let { !q = quot x y; !r = rem x y } in (q, r)
  divMod x y = quotRem x y
  toInteger (Word x) = if x >= 0 then toInteger x else toInteger x + 18446744073709551616

instance Enum Word where
  succ x = if x == maxBound then error "Enum.succ{Word}: tried to take `succ' of maxBound" else x + 1
  pred x = if x == minBound then error "Enum.pred{Word}: tried to take `pred' of minBound" else x - 1
  toEnum n
    | n >= 0 = Word n
    | otherwise = error ("Enum.toEnum{Word}: tag (" ++ show n ++ ") is outside of bounds " ++ show (minBound :: Word, maxBound :: Word))
  fromEnum x@(Word n)
    | n >= 0 = n
    | otherwise = error ("Enum.fromEnum{Word}: value (" ++ show x ++ ") is outside of Int's bounds " ++ show (minBound :: Int, maxBound :: Int))
  enumFrom x = enumFromTo x maxBound
  enumFromThen x y = enumFromThenTo x y (if y >= x then maxBound else minBound)
  enumFromTo x z = map fromInteger (enumFromTo (toInteger x) (toInteger z))
  enumFromThenTo x y z = map fromInteger (enumFromThenTo (toInteger x) (toInteger y) (toInteger z))

instance Show Word where
  showsPrec d x = showsPrec d (toInteger x)
