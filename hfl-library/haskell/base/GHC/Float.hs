-- | Floating-point numbers, their conversions and their bits.
module GHC.Float
  ( Float, Double, Floating (..), RealFloat (..), floatToDigits, fromRat, showFloat
  , float2Double, double2Float, int2Double, int2Float, double2Int, float2Int, word2Double, word2Float
  , floorDouble, ceilingDouble, roundDouble, truncateDouble, sqrtDouble, sqrtFloat
  , castDoubleToWord64, castWord64ToDouble, castFloatToWord32, castWord32ToFloat
  ) where

import Data.Word (Word32, Word64)
import Hfl.Base.Float
import Numeric

float2Double :: Float -> Double
float2Double (Float x) = x

double2Float :: Double -> Float
double2Float = narrow

int2Double :: Int -> Double
int2Double = fromIntegral

int2Float :: Int -> Float
int2Float = fromIntegral

double2Int :: Double -> Int
double2Int = truncate

float2Int :: Float -> Int
float2Int = truncate

word2Double :: Word -> Double
word2Double = fromIntegral

word2Float :: Word -> Float
word2Float = fromIntegral

floorDouble, ceilingDouble, roundDouble, truncateDouble :: Integral b => Double -> b
floorDouble = floor
ceilingDouble = ceiling
roundDouble = round
truncateDouble = truncate

sqrtDouble :: Double -> Double
sqrtDouble = sqrt

sqrtFloat :: Float -> Float
sqrtFloat = sqrt

-- | These take the bits of precision, 24 or 53.
foreign import prim "floatToBits" primToBits :: Int -> Double -> Int
foreign import prim "floatFromBits" primFromBits :: Int -> Int -> Double

castDoubleToWord64 :: Double -> Word64
castDoubleToWord64 x = fromIntegral (primToBits 53 x)

castWord64ToDouble :: Word64 -> Double
castWord64ToDouble bits = primFromBits 53 (fromIntegral bits)

castFloatToWord32 :: Float -> Word32
castFloatToWord32 (Float x) = fromIntegral (primToBits 24 x)

castWord32ToFloat :: Word32 -> Float
castWord32ToFloat bits = Float (primFromBits 24 (fromIntegral bits))
