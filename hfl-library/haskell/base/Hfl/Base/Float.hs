{-# LANGUAGE NoImplicitPrelude #-}

-- | Single-precision numbers.
module Hfl.Base.Float (Float (..), narrow) where

import Hfl.Base.Core
import Hfl.Base.Digits
import Hfl.Base.Double
import Hfl.Base.Enum
import Hfl.Base.Floating
import Hfl.Base.Num
import Hfl.Base.Ord
import Hfl.Base.Real
import Hfl.Base.Show

-- | A Double that single precision can hold exactly.
newtype Float = Float Double

-- | The nearest Float.
foreign import prim "narrowDouble" narrow :: Double -> Float

instance Eq Float where
  Float x == Float y = x == y
  Float x /= Float y = x /= y

instance Ord Float where
  compare (Float x) (Float y) = compare x y
  Float x < Float y = x < y
  Float x <= Float y = x <= y
  Float x > Float y = x > y
  Float x >= Float y = x >= y

instance Num Float where
  Float x + Float y = narrow (x + y)
  Float x - Float y = narrow (x - y)
  Float x * Float y = narrow (x * y)
  negate (Float x) = Float (negate x)
  abs (Float x) = Float (abs x)
  signum (Float x) = Float (signum x)
  fromInteger n = narrow (primToDouble n)

instance Real Float where
  toRational x = case decodeFloat x of (mantissa, power) -> fromInteger mantissa * 2 ^^ power

instance Fractional Float where
  Float x / Float y = narrow (x / y)
  fromRational (n :% d) = Float (primRatioToFloat 24 n d)

instance RealFrac Float where
  properFraction (Float x) = case properFraction x of (whole, part) -> (whole, Float part)
  truncate x = truncate (spelt x)
  round x = round (spelt x)
  ceiling x = ceiling (spelt x)
  floor x = floor (spelt x)

-- | Infinities and NaN round to the numbers that their bits spell.
spelt :: Float -> Double
spelt f@(Float x) = if abs x < 1e39 then x else uncurry encodeFloat (decodeFloat f)

instance Floating Float where
  pi = narrow pi
  Float x ** Float y = narrow (x ** y)
  exp (Float x) = narrow (exp x)
  log (Float x) = narrow (log x)
  sqrt (Float x) = narrow (sqrt x)
  sin (Float x) = narrow (sin x)
  cos (Float x) = narrow (cos x)
  tan (Float x) = narrow (tan x)
  asin (Float x) = narrow (asin x)
  acos (Float x) = narrow (acos x)
  atan (Float x) = narrow (atan x)
  sinh (Float x) = narrow (sinh x)
  cosh (Float x) = narrow (cosh x)
  tanh (Float x) = narrow (tanh x)
  asinh x = inverseSinh x
  acosh x = inverseCosh x
  atanh x = inverseTanh x
  log1p (Float x) = narrow (log1p x)
  expm1 (Float x) = narrow (expm1 x)
  log1pexp (Float x) = narrow (log1pexp x)
  log1mexp (Float x) = narrow (log1mexp x)

instance RealFloat Float where
  floatRadix _ = 2
  floatDigits _ = 24
  floatRange _ = (negate 125, 128)
  decodeFloat (Float x) = primDecodeFloat 24 x
  encodeFloat m e = Float (primEncodeFloat 24 m e)
  isNaN (Float x) = isNaN x
  isInfinite (Float x) = isInfinite x
  isDenormalized (Float x) = x /= 0 && abs x < 1.1754943508222875e-38
  isNegativeZero (Float x) = isNegativeZero x
  isIEEE _ = True

instance Enum Float where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromIntegral n
  fromEnum x = truncate x
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo = numericEnumFromTo
  enumFromThenTo = numericEnumFromThenTo

instance Show Float where
  showsPrec d x = showSignedFloat d x
