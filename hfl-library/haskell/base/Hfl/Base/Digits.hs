{-# LANGUAGE NoImplicitPrelude #-}

-- | The digits of floating-point numbers, and the ways to lay them out.
module Hfl.Base.Digits (Notation (..), floatToDigits, formatFloat, formatDigits, showFloat, showSignedFloat, primEncodeFloat) where

import Hfl.Base.Char
import Hfl.Base.Core
import Hfl.Base.Floating
import Hfl.Base.List
import Hfl.Base.Num
import Hfl.Base.Ord
import Hfl.Base.Real
import Hfl.Base.Show

-- | 'floatToDigits' in base ten, for a positive number with the given bits of precision (24 or 53).
foreign import prim "shortestDigits" primShortestDigits :: Int -> Double -> ([Int], Int)

-- | The mantissa times two to the exponent, rounded to the given bits of precision.
foreign import prim "encodeFloat" primEncodeFloat :: Int -> Integer -> Int -> Double

-- | The fewest digits that single out a non-negative number, and the @e@ that makes it @0.digits * base ^ e@.
floatToDigits :: RealFloat a => Integer -> a -> ([Int], Int)
floatToDigits base x
  | x == 0 = ([0], 0)
  -- The native may answer with the very edge of the rounding interval, which only larger numbers can print.
  | base == 10 && (precision == 53 || precision == 24) && e <= 0 = primShortestDigits precision (primEncodeFloat precision m e)
  | otherwise = digitsBetween base (value - gapBelow / 2) value (value + gapAbove / 2)
  where
    (m, e) = decodeFloat x
    precision = floatDigits x
    radix = fromInteger (floatRadix x) :: Rational
    lowest = fst (floatRange x) - precision
    value = fromInteger m * radix ^^ e
    gapAbove = radix ^^ max lowest e
    gapBelow = if e > lowest && m == floatRadix x ^ (precision - 1) then gapAbove / radix else gapAbove

-- | The shortest expansion of a value that lies strictly between two bounds.
digitsBetween :: Integer -> Rational -> Rational -> Rational -> ([Int], Int)
digitsBetween base low value high = (go (scaled value) (scaled (value - low)) (scaled (high - value)), places)
  where
    fits k = high <= fromInteger base ^^ k
    guess = (primBitLength (numerator high) - primBitLength (denominator high)) `quot` primBitLength base
    places = until (not . fits . subtract 1) (subtract 1) (until fits (+ 1) guess)
    unit = fromInteger base ^^ places
    whole = denominator (low / unit) `lcm` denominator (value / unit) `lcm` denominator (high / unit)
    scaled r = numerator (r / unit * fromInteger whole)
    go remainder below above
      | not down && not up = fromInteger digit : go left (below * base) (above * base)
      | down && (not up || 2 * left < whole) = [fromInteger digit]
      | otherwise = [fromInteger digit + 1]
      where
        (digit, left) = quotRem (remainder * base) whole
        down = left < below * base
        up = left + above * base > whole

-- | 'General' is fixed from 0.1 to 9,999,999 and scientific elsewhere.
data Notation = Scientific | Fixed | General

showFloat :: RealFloat a => a -> ShowS
showFloat x rest = formatFloat General False Nothing x ++ rest

showSignedFloat :: RealFloat a => Int -> a -> ShowS
showSignedFloat d x = showParen (d > 6 && (x < 0 || isNegativeZero x)) (showFloat x)

-- | Takes whether to keep a point with nothing after it, and how many decimals to give.
formatFloat :: RealFloat a => Notation -> Bool -> Maybe Int -> a -> String
formatFloat notation barePoint decimals x
  | isNaN x = "NaN"
  | x < 0 || isNegativeZero x = '-' : formatFloat notation barePoint decimals (negate x)
  | isInfinite x = "Infinity"
  | otherwise = formatDigits notation barePoint decimals (floatToDigits 10 x)

formatDigits :: Notation -> Bool -> Maybe Int -> ([Int], Int) -> String
formatDigits notation barePoint decimals (digits, e) = case notation of
  Scientific -> scientific decimals digits e
  General | e < 0 || e > 7 -> scientific decimals digits e
  _ -> fixed barePoint decimals digits e

scientific :: Maybe Int -> [Int] -> Int -> String
scientific decimals digits e = case decimals of
  Nothing -> layout (take 1 digits) ('.' : orZero (drop 1 digits)) e
  Just wanted ->
    let count = max 0 wanted
        (carry, rounded) = roundDigits (count + 1) digits
     in layout (take 1 rounded) (if count == 0 then "" else '.' : text (take count (drop 1 rounded))) (e + carry)
  where
    layout first fraction places = text first ++ fraction ++ 'e' : show (if first == [0] then 0 else places - 1)

fixed :: Bool -> Maybe Int -> [Int] -> Int -> String
fixed barePoint decimals digits e = case decimals of
  Nothing -> orZero (take point (padded ++ repeat 0)) ++ '.' : orZero (drop point padded)
  Just wanted ->
    let count = max 0 wanted
        (carry, rounded) = roundDigits (point + count) padded
        (whole, fraction) = splitAt (point + carry) rounded
     in orZero whole ++ (if count > 0 || barePoint then '.' : text fraction else "")
  where
    point = max 0 e
    padded = replicate (negate e) 0 ++ digits

text :: [Int] -> String
text digits = map intToDigit digits

orZero :: [Int] -> String
orZero [] = "0"
orZero digits = text digits

-- | Rounds, half to even, to a number of digits. Also gives how many digits a carry added in front.
roundDigits :: Int -> [Int] -> (Int, [Int])
roundDigits count digits = (listLength rounded - count, rounded)
  where
    kept = reverse (take count (digits ++ repeat 0))
    rounded = reverse (if roundsUp then increment kept else kept)
    roundsUp = case drop count digits of
      [] -> False
      next : later -> next > 5 || (next == 5 && (listAny (/= 0) later || listAny odd (take 1 kept)))
    increment [] = [1]
    increment (d : ds) = if d == 9 then 0 : increment ds else d + 1 : ds
