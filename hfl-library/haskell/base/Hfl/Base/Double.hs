{-# LANGUAGE NoImplicitPrelude #-}

-- | Double-precision numbers.
module Hfl.Base.Double (primRatioToFloat, primDecodeFloat, inverseSinh, inverseCosh, inverseTanh) where

import Hfl.Base.Core
import Hfl.Base.Digits
import Hfl.Base.Enum
import Hfl.Base.Floating
import Hfl.Base.Num
import Hfl.Base.Ord
import Hfl.Base.Real
import Hfl.Base.Show

-- | A quotient, rounded to the given bits of precision (24 or 53).
foreign import prim "ratioToFloat" primRatioToFloat :: Int -> Integer -> Integer -> Double

-- | 'decodeFloat' with the given bits of precision.
foreign import prim "decodeFloat" primDecodeFloat :: Int -> Double -> (Integer, Int)

foreign import prim "doubleTruncate" primTruncate :: Double -> Integer
foreign import prim "doubleRound" primRound :: Double -> Integer
foreign import prim "doubleCeiling" primCeiling :: Double -> Integer
foreign import prim "doubleFloor" primFloor :: Double -> Integer
foreign import prim "doublePower" primPower :: Double -> Double -> Double
foreign import prim "doubleExp" primExp :: Double -> Double
foreign import prim "doubleLog" primLog :: Double -> Double
foreign import prim "doubleSqrt" primSqrt :: Double -> Double
foreign import prim "doubleSin" primSin :: Double -> Double
foreign import prim "doubleCos" primCos :: Double -> Double
foreign import prim "doubleTan" primTan :: Double -> Double
foreign import prim "doubleAsin" primAsin :: Double -> Double
foreign import prim "doubleAcos" primAcos :: Double -> Double
foreign import prim "doubleAtan" primAtan :: Double -> Double
foreign import prim "doubleSinh" primSinh :: Double -> Double
foreign import prim "doubleCosh" primCosh :: Double -> Double
foreign import prim "doubleTanh" primTanh :: Double -> Double
foreign import prim "doubleLog1p" primLog1p :: Double -> Double
foreign import prim "doubleExpm1" primExpm1 :: Double -> Double

instance Real Double where
  toRational x = case decodeFloat x of
    (m, e) -> if e >= 0 then primShiftLeft m e :% 1 else m % primShiftLeft 1 (negate e)

instance Fractional Double where
  x / y = primDoubleDiv x y
  recip x = primDoubleDiv 1 x
  fromRational (n :% d) = primRatioToFloat 53 n d

instance RealFrac Double where
  properFraction x = let !whole = primTruncate x in (fromInteger whole, if x == 0 || isNaN (x - x) then 0 else x - primToDouble whole)
  truncate x = fromInteger (primTruncate x)
  round x = fromInteger (primRound x)
  ceiling x = fromInteger (primCeiling x)
  floor x = fromInteger (primFloor x)

-- The defining logarithms, rearranged in each range so that nothing overflows or cancels.
inverseSinh, inverseCosh, inverseTanh :: (Ord a, Floating a) => a -> a
inverseSinh x
  | x < 0 = negate (inverseSinh (negate x))
  | x == 0 = x
  | x > 2 ^ (28 :: Int) = log x + log 2
  | x > 2 = log (2 * x + 1 / (sqrt (x * x + 1) + x))
  | otherwise = log1p (x + x * x / (1 + sqrt (1 + x * x)))
inverseCosh x
  | x < 1 = sqrt (x - 1)
  | x > 2 ^ (28 :: Int) = log x + log 2
  | x > 2 = log (2 * x - 1 / (x + sqrt (x * x - 1)))
  | otherwise = let excess = x - 1 in log1p (excess + sqrt (2 * excess + excess * excess))
inverseTanh x
  | x < 0 = negate (inverseTanh (negate x))
  | x == 0 = x
  | x < 0.5 = 0.5 * log1p (2 * x + 2 * x * x / (1 - x))
  | otherwise = 0.5 * log1p (2 * x / (1 - x))

instance Floating Double where
  pi = 3.141592653589793
  x ** y = primPower x y
  exp x = primExp x
  log x = primLog x
  sqrt x = primSqrt x
  sin x = primSin x
  cos x = primCos x
  tan x = primTan x
  asin x = primAsin x
  acos x = primAcos x
  atan x = primAtan x
  sinh x = primSinh x
  cosh x = primCosh x
  tanh x = primTanh x
  asinh x = inverseSinh x
  acosh x = inverseCosh x
  atanh x = inverseTanh x
  log1p x = primLog1p x
  expm1 x = primExpm1 x
  log1pexp x
    | x <= 18 = log1p (exp x)
    | x <= 100 = x + exp (negate x)
    | otherwise = x
  log1mexp x = if x > negate (log 2) then log (negate (expm1 x)) else log1p (negate (exp x))

instance RealFloat Double where
  floatRadix _ = 2
  floatDigits _ = 53
  floatRange _ = (negate 1021, 1024)
  decodeFloat x = primDecodeFloat 53 x
  encodeFloat m e = primEncodeFloat 53 m e
  isNaN x = x /= x
  isInfinite x = abs x > 1.7976931348623157e308
  isDenormalized x = x /= 0 && abs x < 2.2250738585072014e-308
  isNegativeZero x = x == 0 && 1 / x < 0
  isIEEE _ = True

instance Enum Double where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromIntegral n
  fromEnum x = truncate x
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo first final = go 0
    where
      !limit = final + 0.5
      go !k = let !x = first + k in if x <= limit then x : go (k + 1) else []
  enumFromThenTo = numericEnumFromThenTo

instance Show Double where
  showsPrec d x = showSignedFloat d x
