-- | Numbers with a fixed count of decimal places, and division with remainder for any real type.
module Data.Fixed
  ( div', mod', divMod', Fixed (..), HasResolution (..), showFixed
  , E0, Uni, E1, Deci, E2, Centi, E3, Milli, E6, Micro, E9, Nano, E12, Pico
  ) where

import Data.List (dropWhileEnd)
import Data.Ratio ((%))
import Numeric (readFloat, readSigned)

div' :: (Real a, Integral b) => a -> a -> b
div' x y = floor (toRational x / toRational y)

mod' :: Real a => a -> a -> a
mod' x y = x - fromInteger (div' x y) * y

divMod' :: (Real a, Integral b) => a -> a -> (b, a)
divMod' x y = (quotient, x - fromIntegral quotient * y)
  where
    quotient = div' x y

-- | A count of steps, each one over the resolution.
newtype Fixed a = MkFixed Integer
  deriving (Eq, Ord, Enum)

class HasResolution a where
  resolution :: p a -> Integer

-- | Builds a number from its count of steps, which may depend on the resolution.
withSteps :: HasResolution a => (Integer -> Integer) -> Fixed a
withSteps steps = result where result = MkFixed (steps (resolution result))

instance HasResolution a => Num (Fixed a) where
  MkFixed x + MkFixed y = MkFixed (x + y)
  MkFixed x - MkFixed y = MkFixed (x - y)
  MkFixed x * MkFixed y = withSteps (\one -> x * y `div` one)
  negate (MkFixed x) = MkFixed (negate x)
  abs (MkFixed x) = MkFixed (abs x)
  signum (MkFixed x) = fromInteger (signum x)
  fromInteger n = withSteps (n *)

instance HasResolution a => Real (Fixed a) where
  toRational x@(MkFixed steps) = steps % resolution x

instance HasResolution a => Fractional (Fixed a) where
  MkFixed x / MkFixed y = withSteps (\one -> x * one `div` y)
  fromRational r = withSteps (\one -> floor (r * fromInteger one))

instance HasResolution a => RealFrac (Fixed a) where
  properFraction x@(MkFixed steps) = (whole, x - fromIntegral whole)
    where
      whole = fromInteger (steps `quot` resolution x)
  round = round . toRational

instance HasResolution a => Show (Fixed a) where
  showsPrec precedence x = showParen (precedence > 6 && x < 0) (showString (showFixed False x))

instance HasResolution a => Read (Fixed a) where
  readsPrec _ s = [(fromRational r, rest) | (r, rest) <- readSigned readFloat s]

-- | The flag says whether to leave out trailing zeros.
showFixed :: HasResolution a => Bool -> Fixed a -> String
showFixed trim x@(MkFixed steps) = ['-' | steps < 0] ++ show whole ++ ['.' | not (null decimals)] ++ decimals
  where
    one = resolution x
    (whole, part) = abs steps `quotRem` one
    power = until (>= one) (* 10) 10
    -- Adding the power of ten keeps the leading zeros.
    digits = drop 1 (show (power + (part * power + one - 1) `quot` one))
    decimals = if trim then dropWhileEnd (== '0') digits else digits

data E0
data E1
data E2
data E3
data E6
data E9
data E12

instance HasResolution E0 where resolution _ = 1
instance HasResolution E1 where resolution _ = 10
instance HasResolution E2 where resolution _ = 100
instance HasResolution E3 where resolution _ = 1000
instance HasResolution E6 where resolution _ = 1000000
instance HasResolution E9 where resolution _ = 1000000000
instance HasResolution E12 where resolution _ = 1000000000000

type Uni = Fixed E0
type Deci = Fixed E1
type Centi = Fixed E2
type Milli = Fixed E3
type Micro = Fixed E6
type Nano = Fixed E9
type Pico = Fixed E12
