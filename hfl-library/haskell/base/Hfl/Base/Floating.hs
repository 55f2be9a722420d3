{-# LANGUAGE NoImplicitPrelude #-}

-- | The classes of floating-point numbers.
module Hfl.Base.Floating (Floating (..), RealFloat (..)) where

import Hfl.Base.Core
import Hfl.Base.Num
import Hfl.Base.Ord
import Hfl.Base.Real

infixr 8 **

class Fractional a => Floating a where
  pi :: a
  exp, log, sqrt :: a -> a
  (**), logBase :: a -> a -> a
  sin, cos, tan, asin, acos, atan :: a -> a
  sinh, cosh, tanh, asinh, acosh, atanh :: a -> a
  log1p, expm1, log1pexp, log1mexp :: a -> a
  sqrt x = x ** 0.5
  x ** y = exp (log x * y)
  logBase base x = log x / log base
  tan x = sin x / cos x
  tanh x = sinh x / cosh x
  log1p x = log (1 + x)
  expm1 x = exp x - 1
  log1pexp x = log1p (exp x)
  log1mexp x = log1p (negate (exp x))

class (RealFrac a, Floating a) => RealFloat a where
  floatRadix :: a -> Integer
  floatDigits :: a -> Int
  floatRange :: a -> (Int, Int)
  decodeFloat :: a -> (Integer, Int)
  encodeFloat :: Integer -> Int -> a
  exponent :: a -> Int
  significand :: a -> a
  scaleFloat :: Int -> a -> a
  isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE :: a -> Bool
  atan2 :: a -> a -> a
  exponent x = case decodeFloat x of (m, e) -> if m == 0 then 0 else e + floatDigits x
  significand x = encodeFloat (fst (decodeFloat x)) (negate (floatDigits x))
  scaleFloat k x
    | k == 0 || x == 0 || isNaN x || isInfinite x = x
    | otherwise = case decodeFloat x of (m, e) -> encodeFloat m (e + max (negate reach) (min reach k))
    where
      -- Far enough to overflow or underflow any value, and too near to wrap the sum.
      reach = case floatRange x of (low, high) -> high - low + 4 * floatDigits x
  atan2 y x
    | isNaN x || isNaN y = x + y
    | x > 0 = atan (y / x)
    | y < 0 || isNegativeZero y = negate (atan2 (negate y) x)
    | y == 0 = if x < 0 || isNegativeZero x then pi else y
    | x == 0 = pi / 2
    | otherwise = pi + atan (y / x)
