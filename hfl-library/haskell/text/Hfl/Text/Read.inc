-- Reading numbers. The including module imports strict or lazy text, as Text.

import Data.Char (digitToInt, isDigit, isHexDigit, toLower)
import Data.Ratio ((%))

type Reader a = Text -> Either String (a, Text)

digits :: Num a => String -> a -> (Char -> Bool) -> Reader a
digits kind base valid text
  | Text.null found = Left ("input does not start with a " ++ kind)
  | otherwise = Right (Text.foldl' (\n c -> n * base + fromIntegral (digitToInt c)) 0 found, rest)
  where
    (found, rest) = Text.span valid text

decimal, hexadecimal :: Integral a => Reader a
decimal = digits "digit" 10 isDigit
hexadecimal text =
  digits "hexadecimal digit" 16 isHexDigit (if prefixed then Text.drop 2 text else text)
  where
    prefixed = map toLower (take 2 (Text.unpack text)) == "0x"

signed :: Num a => Reader a -> Reader a
signed unsigned text = case Text.uncons text of
  Just ('-', rest) -> (\(n, after) -> (negate n, after)) <$> unsigned rest
  Just ('+', rest) -> unsigned rest
  _ -> unsigned text

rational :: Fractional a => Reader a
rational = signed $ \text -> do
  (whole, afterWhole) <- decimal text
  let (fraction, afterFraction) = optionally "." decimal afterWhole
      places = max 0 (Text.length afterWhole - Text.length afterFraction - 1)
      (power, rest) = optionally "eE" (signed decimal) afterFraction
  Right (fromRational ((whole % 1 + fraction % 10 ^ places) * 10 ^^ power), rest)
  where
    optionally :: String -> Reader Integer -> Text -> (Integer, Text)
    optionally marks number text = case Text.uncons text of
      Just (c, rest) | c `elem` marks, Right found <- number rest -> found
      _ -> (0, text)

double :: Reader Double
double = rational
