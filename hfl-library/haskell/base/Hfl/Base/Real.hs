{-# LANGUAGE NoImplicitPrelude #-}

-- | Division, powers and ratios.
module Hfl.Base.Real
  ( Real (..), Integral (..), Fractional (..), RealFrac (..)
  , fromIntegral, realToFrac, even, odd, gcd, lcm, (^), (^^), power, showSigned
  , Ratio (..), Rational, (%), numerator, denominator
  , numericEnumFrom, numericEnumFromThen, numericEnumFromTo, numericEnumFromThenTo
  ) where

import Hfl.Base.Core
import Hfl.Base.Enum
import Hfl.Base.Exception
import Hfl.Base.Num
import Hfl.Base.Ord
import Hfl.Base.Show

infixr 8 ^, ^^
infixl 7 /, `quot`, `rem`, `div`, `mod`, %

class (Num a, Ord a) => Real a where
  toRational :: a -> Rational

class (Real a, Enum a) => Integral a where
  quot, rem, div, mod :: a -> a -> a
  quotRem, divMod :: a -> a -> (a, a)
  toInteger :: a -> Integer

  -- | 'gcd'. The Prelude hides this method, which lets Int and Integer use a native.
  commonDivisor :: a -> a -> a

  quot n d = fst (quotRem n d)
  rem n d = snd (quotRem n d)
  div n d = fst (divMod n d)
  mod n d = snd (divMod n d)
  divMod n d = case quotRem n d of
    (q, r) -> if signum r == negate (signum d) then (q - 1, r + d) else (q, r)
  commonDivisor x y = euclid (abs x) (abs y)

euclid :: Integral a => a -> a -> a
euclid a b = if b == 0 then a else euclid b (rem a b)

class Num a => Fractional a where
  (/) :: a -> a -> a
  recip :: a -> a
  fromRational :: Rational -> a
  x / y = x * recip y
  recip x = 1 / x

class (Real a, Fractional a) => RealFrac a where
  properFraction :: Integral b => a -> (b, a)
  truncate, round, ceiling, floor :: Integral b => a -> b
  truncate x = fst (properFraction x)
  round x = case properFraction x of
    (whole, part) ->
      let away = if part < 0 then whole - 1 else whole + 1
       in case compare (abs part) 0.5 of
            LT -> whole
            EQ -> if even whole then whole else away
            GT -> away
  ceiling x = case properFraction x of (whole, part) -> if part > 0 then whole + 1 else whole
  floor x = case properFraction x of (whole, part) -> if part < 0 then whole - 1 else whole

instance Real Int where
  toRational n = primIntToInteger n :% 1

-- One comparison clears the usual, positive divisor.
instance Integral Int where
  quot n d = if d > 0 then primIntQuot n d else primIntQuot n (safeDivisor n d)
  rem n d = if d == 0 then divideByZero () else primIntRem n d
  div n d = if d > 0 then primIntDiv n d else primIntDiv n (safeDivisor n d)
  mod n d = if d == 0 then divideByZero () else primIntMod n d
  quotRem n d
    | d == negate 1 = (quot n d, 0)
    | otherwise = let { !q = quot n d; !r = primIntRem n d } in (q, r)
  divMod n d
    | d == negate 1 = (div n d, 0)
    | otherwise = let { !q = div n d; !r = primIntMod n d } in (q, r)
  toInteger n = primIntToInteger n
  commonDivisor x y
    | x == minBound || y == minBound = euclid (abs x) (abs y)
    | otherwise = primWrapInt (primGcd (primIntToInteger x) (primIntToInteger y))

safeDivisor :: Int -> Int -> Int
safeDivisor n d
  | d == 0 = divideByZero ()
  | d == negate 1 && n == minBound = overflow ()
  | otherwise = d

instance Real Integer where
  toRational n = n :% 1

instance Integral Integer where
  quot n d = if d == 0 then divideByZero () else primIntegerQuot n d
  rem n d = if d == 0 then divideByZero () else primIntegerRem n d
  div n d = if d == 0 then divideByZero () else primIntegerDiv n d
  mod n d = if d == 0 then divideByZero () else primIntegerMod n d
  quotRem n d = let { !q = quot n d; !r = primIntegerRem n d } in (q, r)
  divMod n d = let { !q = div n d; !r = primIntegerMod n d } in (q, r)
  toInteger n = n
  commonDivisor x y = primGcd x y

foreign import prim "gcd" primGcd :: Integer -> Integer -> Integer

fromIntegral :: (Integral a, Num b) => a -> b
fromIntegral n = fromInteger (toInteger n)

realToFrac :: (Real a, Fractional b) => a -> b
realToFrac x = fromRational (toRational x)

even :: Integral a => a -> Bool
even n = rem n 2 == 0

odd :: Integral a => a -> Bool
odd n = not (even n)

gcd :: Integral a => a -> a -> a
gcd x y = commonDivisor x y

lcm :: Integral a => a -> a -> a
lcm x y = if y == 0 || x == 0 then 0 else abs (quot x (gcd x y) * y)

(^) :: (Num a, Integral b) => a -> b -> a
x ^ n = power (*) 1 x (toInteger n)

-- | Repeated squaring from the exponent's lowest bit. The order of the products decides how Doubles round.
power :: (a -> a -> a) -> a -> a -> Integer -> a
power times one base count
  | count > 0 = lowestBit base count
  | count == 0 = one
  | otherwise = error "Negative exponent"
  where
    lowestBit x n
      | n == 1 = x
      | primIntegerAnd n 1 == 0 = lowestBit (times x x) (primIntegerQuot n 2)
      | otherwise = higherBits x (times x x) (primIntegerQuot n 2)
    higherBits total x n
      | n == 1 = times x total
      | primIntegerAnd n 1 == 0 = higherBits total (times x x) (primIntegerQuot n 2)
      | otherwise = higherBits (times x total) (times x x) (primIntegerQuot n 2)

(^^) :: (Fractional a, Integral b) => a -> b -> a
x ^^ n = if n >= 0 then x ^ n else recip (x ^ negate n)

showSigned :: Real a => (a -> ShowS) -> Int -> a -> ShowS
showSigned unsigned d x
  | x < 0 = showParen (d > 6) (showChar '-' . unsigned (negate x))
  | otherwise = unsigned x

numericEnumFrom :: Fractional a => a -> [a]
numericEnumFrom first = go 0
  where
    go k = let !x = first + k in x : go (k + 1)

-- | Each element is worked out from the first, so that rounding errors do not add up.
numericEnumFromThen :: Fractional a => a -> a -> [a]
numericEnumFromThen first second = go 0
  where
    step = second - first
    go k = let !x = first + k * step in x : go (k + 1)

numericEnumFromTo :: (Ord a, Fractional a) => a -> a -> [a]
numericEnumFromTo first final = while (<= final + 1 / 2) (numericEnumFrom first)

numericEnumFromThenTo :: (Ord a, Fractional a) => a -> a -> a -> [a]
numericEnumFromThenTo first second final =
  while (if second >= first then (<= limit) else (>= limit)) (numericEnumFromThen first second)
  where
    limit = final + (second - first) / 2

while :: (a -> Bool) -> [a] -> [a]
while within (x : xs) | within x = x : while within xs
while _ _ = []

-- | In lowest terms, with a positive denominator.
data Ratio a = !a :% !a

type Rational = Ratio Integer

(%) :: Integral a => a -> a -> Ratio a
n % d = if d < 0 then lowestTerms (negate n) (negate d) else lowestTerms n d

lowestTerms :: Integral a => a -> a -> Ratio a
lowestTerms n d
  | d == 0 = throw RatioZeroDenominator
  | otherwise = let !common = gcd n d in quot n common :% quot d common

numerator :: Ratio a -> a
numerator (n :% _) = n

denominator :: Ratio a -> a
denominator (_ :% d) = d

instance Eq a => Eq (Ratio a) where
  (a :% b) == (c :% d) = a == c && b == d

instance Integral a => Ord (Ratio a) where
  compare (a :% b) (c :% d) = compare (a * d) (c * b)

instance Show a => Show (Ratio a) where
  showsPrec d (a :% b) = showParen (d > 7) (showsPrec 8 a . showString " % " . showsPrec 8 b)

instance Integral a => Num (Ratio a) where
  (a :% b) + (c :% d) = lowestTerms (a * d + c * b) (b * d)
  (a :% b) - (c :% d) = lowestTerms (a * d - c * b) (b * d)
  (a :% b) * (c :% d) = lowestTerms (a * c) (b * d)
  negate (a :% b) = negate a :% b
  abs (a :% b) = abs a :% b
  signum (a :% _) = signum a :% 1
  fromInteger n = fromInteger n :% 1

instance Integral a => Fractional (Ratio a) where
  (a :% b) / (c :% d) = (a * d) % (b * c)
  recip (a :% b) = b % a
  fromRational (a :% b) = fromInteger a % fromInteger b

instance Integral a => Real (Ratio a) where
  toRational (a :% b) = toInteger a :% toInteger b

instance Integral a => RealFrac (Ratio a) where
  properFraction (a :% b) = case quotRem a b of (q, r) -> (fromIntegral q, r :% b)

instance Integral a => Enum (Ratio a) where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromIntegral n :% 1
  fromEnum x = truncate x
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo = numericEnumFromTo
  enumFromThenTo = numericEnumFromThenTo
