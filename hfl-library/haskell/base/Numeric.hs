-- | Showing and reading numbers in other bases and formats.
module Numeric
  ( showSigned, showIntAtBase, showInt, showHex, showOct
  , showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt, showFloat, showHFloat, floatToDigits
  , readSigned, readInt, readDec, readOct, readHex, readFloat, lexDigits, fromRat, Floating (..)
  , showBin, readBin
  ) where

import Hfl.Base.Char
import Hfl.Base.Digits
import Hfl.Base.Floating
import Hfl.Base.Lex
import Hfl.Base.Read (lexeme)
import Hfl.Base.Real (showSigned)

showIntAtBase :: Integral a => a -> (Int -> Char) -> a -> ShowS
showIntAtBase base digit n
  | base <= 1 = error ("Numeric.showIntAtBase: applied to unsupported base " ++ show (toInteger base))
  | n < 0 = error ("Numeric.showIntAtBase: applied to negative number " ++ show (toInteger n))
  | otherwise = go (toInteger n)
  where
    go m rest = case quotRem m (toInteger base) of
      (q, r) -> let !c = digit (fromInteger r) in if q == 0 then c : rest else go q (c : rest)

showInt :: Integral a => a -> ShowS
showInt n = if n < 0 then error "Numeric.showInt: can't show negative numbers" else shows (toInteger n)

showHex :: Integral a => a -> ShowS
showHex = showIntAtBase 16 intToDigit

showOct :: Integral a => a -> ShowS
showOct = showIntAtBase 8 intToDigit

showEFloat :: RealFloat a => Maybe Int -> a -> ShowS
showEFloat decimals x = showString (formatFloat Scientific False decimals x)

showFFloat :: RealFloat a => Maybe Int -> a -> ShowS
showFFloat decimals x = showString (formatFloat Fixed False decimals x)

showGFloat :: RealFloat a => Maybe Int -> a -> ShowS
showGFloat decimals x = showString (formatFloat General False decimals x)

showFFloatAlt :: RealFloat a => Maybe Int -> a -> ShowS
showFFloatAlt decimals x = showString (formatFloat Fixed True decimals x)

showGFloatAlt :: RealFloat a => Maybe Int -> a -> ShowS
showGFloatAlt decimals x = showString (formatFloat General True decimals x)

showHFloat :: RealFloat a => a -> ShowS
showHFloat x
  | x < 0 || isNegativeZero x = showChar '-' . showHFloat (negate x)
  | isNaN x || isInfinite x = showFloat x
  | x == 0 = showString "0x0p+0"
  | otherwise = showString ("0x1" ++ ['.' | not (null fraction)] ++ fraction ++ "p") . shows (e - 1)
  where
    (bits, e) = floatToDigits 2 x
    fraction = nibbles (drop 1 bits)
    nibbles rest
      | all (== 0) rest = ""
      | otherwise = intToDigit (sum (zipWith (*) [8, 4, 2, 1] rest)) : nibbles (drop 4 rest)

readSigned :: Real a => ReadS a -> ReadS a
readSigned unsigned = readParen False (\text -> whole text ++ [(negate x, t) | ("-", s) <- lex text, (x, t) <- whole s])
  where
    whole text = [(x, rest) | (word, rest) <- lex text, (x, "") <- unsigned word]

readInt :: Num a => a -> (Char -> Bool) -> (Char -> Int) -> ReadS a
readInt base valid value text =
  [(foldl (\n c -> n * base + fromIntegral (value c)) 0 digits, rest) | (digits@(_ : _), rest) <- [span valid text]]

readInBase :: Num a => Int -> ReadS a
readInBase base text = [(fromInteger n, rest) | Token n _ rest <- [digitsIn base text]]

readDec :: (Eq a, Num a) => ReadS a
readDec = readInBase 10

readOct :: (Eq a, Num a) => ReadS a
readOct = readInBase 8

readHex :: (Eq a, Num a) => ReadS a
readHex = readInBase 16

readFloat :: RealFrac a => ReadS a
readFloat text = [(fromRational (numberToRational n), rest) | (Number n, rest) <- lexeme text]

lexDigits :: ReadS String
lexDigits text = [split | split@(_ : _, _) <- [span isDigit text]]

fromRat :: RealFloat a => Rational -> a
fromRat = fromRational

showBin :: Integral a => a -> ShowS
showBin = showIntAtBase 2 intToDigit

readBin :: (Eq a, Num a) => ReadS a
readBin = readInBase 2
