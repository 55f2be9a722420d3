-- | How printf lays out one value.
module Hfl.Printf
  ( FieldFormatter, FieldFormat (..), FormatAdjustment (..), FormatSign (..), IsChar (..), vFmt, sizeModifiers
  , formatString, formatChar, formatInt, formatInteger, formatRealFloat
  , errorBadFormat, errorShortFormat, errorMissingArgument, errorBadArgument, perror
  ) where

import Data.Char (intToDigit, toLower, toUpper)
import Numeric (showEFloat, showFFloat, showFFloatAlt, showIntAtBase)

type FieldFormatter = FieldFormat -> ShowS

data FieldFormat = FieldFormat
  { fmtWidth :: Maybe Int
  , fmtPrecision :: Maybe Int
  , fmtAdjust :: Maybe FormatAdjustment
  , fmtSign :: Maybe FormatSign
  , fmtAlternate :: Bool
  , fmtModifiers :: String
  , fmtChar :: Char
  }

data FormatAdjustment = LeftAdjust | ZeroPad

data FormatSign = SignPlus | SignSpace

class IsChar c where
  toChar :: c -> Char
  fromChar :: Char -> c

instance IsChar Char where
  toChar c = c
  fromChar c = c

-- | Says which letter @%v@ stands for.
vFmt :: Char -> FieldFormat -> FieldFormat
vFmt letter format = if fmtChar format == 'v' then format {fmtChar = letter} else format

-- | C's length modifiers, longest first, with the bits that each stands for.
sizeModifiers :: [(String, Int)]
sizeModifiers = [("hh", 8), ("ll", 64), ("h", 16), ("l", 32), ("L", 64)]

-- | Fills the field. Zeros go between the prefix and the body.
pad :: FieldFormat -> String -> String -> ShowS
pad format prefix body rest = case fmtAdjust format of
  Nothing -> filler ' ' ++ prefix ++ body ++ rest
  Just ZeroPad -> prefix ++ filler '0' ++ body ++ rest
  Just LeftAdjust -> prefix ++ body ++ filler ' ' ++ rest
  where
    filler c = maybe [] (\width -> replicate (width - length prefix - length body) c) (fmtWidth format)

signOf :: FieldFormat -> Bool -> String
signOf _ True = "-"
signOf format False = case fmtSign format of
  Just SignPlus -> "+"
  Just SignSpace -> " "
  Nothing -> ""

formatString :: IsChar a => [a] -> FieldFormatter
formatString text format = case fmtChar (vFmt 's' format) of
  's' -> pad format "" (maybe id take (fmtPrecision format) (map toChar text))
  other -> errorBadFormat other

formatChar :: Char -> FieldFormatter
formatChar c = formatWhole (Just 0) (toInteger (fromEnum c)) . vFmt 'c'

formatInt :: (Integral a, Bounded a) => a -> FieldFormatter
formatInt n = formatWhole (Just modulus) (toInteger n) . vFmt (if modulus == 0 then 'u' else 'd')
  where
    modulus = -2 * toInteger (minBound `asTypeOf` n)

formatInteger :: Integer -> FieldFormatter
formatInteger n = formatWhole Nothing n . vFmt 'd'

-- | The modulus, if the type has one, turns a negative number into its unsigned reading.
formatWhole :: Maybe Integer -> Integer -> FieldFormatter
formatWhole typeModulus n format = case fmtChar format of
  'd' -> signed
  'i' -> signed
  'u' -> number "" (show unsigned)
  'x' -> number (marker "0x") (inBase 16)
  'X' -> number (marker "0X") (map toUpper (inBase 16))
  'o' -> number (marker "0") (inBase 8)
  'b' -> number (marker "0b") (inBase 2)
  'c'
    | n < 0 || n > 0x10ffff || not (null (fmtPrecision format) && null (fmtModifiers format)) -> perror "illegal char conversion"
    | otherwise -> pad format "" [toEnum (fromInteger n)]
  other -> errorBadFormat other
  where
    signed = number (signOf format (n < 0)) (show (abs n))
    modulus = maybe typeModulus (\bits -> Just (2 ^ bits)) (lookup (fmtModifiers format) sizeModifiers)
    unsigned = if n >= 0 then n else maybe errorBadArgument (+ n) modulus
    inBase base = if unsigned < 0 then errorBadArgument else showIntAtBase base intToDigit unsigned ""
    marker text = if fmtAlternate format && n /= 0 then text else ""
    number prefix digits = case fmtPrecision format of
      Nothing -> pad format prefix digits
      Just least -> pad withoutZeros prefix (if least == 0 && n == 0 then "" else replicate (least - length digits) '0' ++ digits)
    withoutZeros = case fmtAdjust format of
      Just ZeroPad -> format {fmtAdjust = Nothing}
      _ -> format

formatRealFloat :: RealFloat a => a -> FieldFormatter
formatRealFloat x format
  | letter `notElem` "eEfFgG" = errorBadFormat letter
  | otherwise = pad format (signOf format (x < 0 || isNegativeZero x)) (inCase (digits (fmtPrecision format) size ""))
  where
    letter = fmtChar (vFmt 'g' format)
    size = abs x
    inCase = if letter == toLower letter then id else map toUpper
    fixed = if fmtAlternate format then showFFloatAlt else showFFloat
    digits = case toLower letter of
      'f' -> fixed
      'g' | size == 0 || (0.1 <= size && size < 10000000) -> fixed
      _ -> showEFloat

perror :: String -> a
perror problem = errorWithoutStackTrace ("printf: " ++ problem)

errorBadFormat :: Char -> a
errorBadFormat letter = perror ("bad formatting char " ++ show letter)

errorShortFormat, errorMissingArgument, errorBadArgument :: a
errorShortFormat = perror "formatting string ended prematurely"
errorMissingArgument = perror "argument list ended prematurely"
errorBadArgument = perror "bad argument"
