-- | Decimal numbers of any size and precision.
module Data.Scientific
  ( Scientific, scientific, coefficient, base10Exponent, normalize, isFloating, isInteger, unsafeFromRational
  , fromFloatDigits, toDecimalDigits, toRealFloat, toBoundedRealFloat, toBoundedInteger, floatingOrInteger
  , scientificP, formatScientific, FPFormat (..)
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Control.Monad (guard)
import Data.Char (digitToInt, isDigit)
import Data.Hashable (Hashable (..), hashUsing)
import Data.Ratio (denominator, numerator)
import Data.Text.Lazy.Builder.RealFloat (FPFormat (..))
import Hfl.Base.Digits qualified as Digits
import Numeric (floatToDigits)
import Text.ParserCombinators.ReadP
import Text.Read (Read (..), lift, parens)

data Scientific = Scientific {coefficient :: !Integer, base10Exponent :: !Int}

scientific :: Integer -> Int -> Scientific
scientific = Scientific

normalize :: Scientific -> Scientific
normalize (Scientific 0 _) = Scientific 0 0
normalize x@(Scientific c e) = case quotRem c 10 of
  (shorter, 0) -> normalize (Scientific shorter (e + 1))
  _ -> x

-- | The digits of a number that is not negative, and the @e@ that makes it @0.digits * 10 ^ e@.
toDecimalDigits :: Scientific -> ([Int], Int)
toDecimalDigits x = case normalize x of
  Scientific 0 _ -> ([0], 0)
  Scientific c e -> let digits = map digitToInt (show (abs c)) in (digits, length digits + e)

magnitude :: Scientific -> Int
magnitude = snd . toDecimalDigits

instance Eq Scientific where
  x == y = compare x y == EQ

-- | Raises ten to no power, which a huge exponent would make endless.
instance Ord Scientific where
  compare x y = compare (sign x) (sign y) <> if sign x < 0 then bySize y x else bySize x y
    where
      sign = signum . coefficient
      bySize a b = compare (magnitude a) (magnitude b) <> compare (toDecimalDigits a) (toDecimalDigits b)

instance NFData Scientific where
  rnf = rwhnf

instance Hashable Scientific where
  hashWithSalt = hashUsing toDecimalDigits

instance Num Scientific where
  Scientific a e + Scientific b f = let least = min e f in Scientific (a * 10 ^ (e - least) + b * 10 ^ (f - least)) least
  Scientific a e * Scientific b f = Scientific (a * b) (e + f)
  negate (Scientific c e) = Scientific (negate c) e
  abs (Scientific c e) = Scientific (abs c) e
  signum = fromInteger . signum . coefficient
  fromInteger n = Scientific n 0

instance Real Scientific where
  toRational (Scientific c e) = fromInteger c * 10 ^^ e

instance Fractional Scientific where
  x / y = fromRational (toRational x / toRational y)
  fromRational r
    | 10 ^ (4 * length (show (denominator r))) `rem` denominator r == 0 = unsafeFromRational r
    | otherwise = error "fromRational has been applied to a repeating decimal which can't be represented as a Scientific! It's better to avoid performing fractional operations on Scientifics and convert them to other fractional types like Double as early as possible."

unsafeFromRational :: Rational -> Scientific
unsafeFromRational = go 0
  where
    go !e r = if denominator r == 1 then Scientific (numerator r) e else go (e - 1) (r * 10)

instance RealFrac Scientific where
  properFraction x@(Scientific c e)
    | e >= 0 = (fromInteger (c * 10 ^ e), 0)
    | magnitude x <= 0 = (0, x)
    | otherwise = case quotRem c (10 ^ negate e) of (whole, part) -> (fromInteger whole, Scientific part e)

isInteger, isFloating :: Scientific -> Bool
isInteger x = base10Exponent (normalize x) >= 0
isFloating = not . isInteger

fromFloatDigits :: RealFloat a => a -> Scientific
fromFloatDigits x
  | x == 0 = 0
  | x < 0 = negate (fromFloatDigits (negate x))
  | otherwise = case floatToDigits 10 x of (digits, e) -> Scientific (foldl (\n d -> n * 10 + toInteger d) 0 digits) (e - length digits)

toRealFloat :: RealFloat a => Scientific -> a
toRealFloat = either id id . toBoundedRealFloat

-- | 'Left' holds the infinity or zero that stands for a number whose exponent is far out of range.
toBoundedRealFloat :: RealFloat a => Scientific -> Either a a
toBoundedRealFloat x@(Scientific c e)
  | c /= 0 && e > 324 = Left (sign / 0)
  | c /= 0 && e < -324 && magnitude x < -324 = Left (sign * 0)
  | otherwise = Right (fromRational (toRational (normalize x)))
  where
    sign = fromInteger (signum c)

toBoundedInteger :: forall i. (Integral i, Bounded i) => Scientific -> Maybe i
toBoundedInteger x = truncate (normalize x) <$ guard (isInteger x && fromIntegral (minBound :: i) <= x && x <= fromIntegral (maxBound :: i))

floatingOrInteger :: (RealFloat r, Integral i) => Scientific -> Either r i
floatingOrInteger x = if isInteger x then Right (truncate x) else Left (toRealFloat x)

instance Show Scientific where
  showsPrec precedence x = showParen (precedence > 6 && x < 0) (showString (formatScientific Generic Nothing x))

formatScientific :: FPFormat -> Maybe Int -> Scientific -> String
formatScientific format decimals x = ['-' | x < 0] ++ Digits.formatDigits notation False decimals (toDecimalDigits x)
  where
    notation = case format of
      Exponent -> Digits.Scientific
      Fixed -> Digits.Fixed
      Generic -> Digits.General

instance Read Scientific where
  readPrec = parens (lift (skipSpaces *> scientificP))

scientificP :: ReadP Scientific
scientificP = signed $ do
  whole <- munch1 isDigit
  fraction <- (char '.' *> munch1 isDigit) <++ return ""
  e <- (satisfy (`elem` "eE") *> signed (read <$> munch1 isDigit)) <++ return 0
  return (Scientific (read (whole ++ fraction)) (e - length fraction))
  where
    signed :: Num a => ReadP a -> ReadP a
    signed number = ((negate <$ char '-') <++ (id <$ char '+') <++ return id) <*> number
