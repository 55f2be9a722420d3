-- | Characters to and from the bytes of Unicode's encodings.
module Hfl.Unicode (Decoded, isDecoded, Order (..), toUtf8, fromUtf8, toUtf16, fromUtf16, toUtf32, fromUtf32) where

import Data.Bits (shiftR, (.&.))
import Data.Char (chr, ord)
import Data.Either (isRight)
import Data.Word (Word8)

-- | A byte that begins no character, or a character.
type Decoded = Either Word8 Char

isDecoded :: Decoded -> Bool
isDecoded = isRight

isScalar :: Int -> Bool
isScalar code = code < 0xD800 || code > 0xDFFF && code <= 0x10FFFF

toUtf8 :: String -> [Word8]
toUtf8 = concatMap (map fromIntegral . units . ord)
  where
    units code
      | code < 0x80 = [code]
      | code < 0x800 = [0xC0 + shiftR code 6, later 0]
      | code < 0x10000 = [0xE0 + shiftR code 12, later 6, later 0]
      | otherwise = [0xF0 + shiftR code 18, later 12, later 6, later 0]
      where
        later place = 0x80 + shiftR code place .&. 0x3F

fromUtf8 :: [Word8] -> [Decoded]
fromUtf8 [] = []
fromUtf8 (lead : rest)
  | first < 0x80 = Right (chr first) : fromUtf8 rest
  | first < 0xC0 = invalid
  | first < 0xE0 = continue 0x80 1 (first - 0xC0) rest
  | first < 0xF0 = continue 0x800 2 (first - 0xE0) rest
  | otherwise = continue 0x10000 3 (first - 0xF0) rest
  where
    first = fromIntegral lead
    invalid = Left lead : fromUtf8 rest
    continue :: Int -> Int -> Int -> [Word8] -> [Decoded]
    continue least 0 code after = if code >= least && isScalar code then Right (chr code) : fromUtf8 after else invalid
    continue least n code (byte : after) | byte .&. 0xC0 == 0x80 = continue least (n - 1) (code * 64 + fromIntegral byte - 0x80) after
    continue _ _ _ _ = invalid

data Order = LittleEndian | BigEndian

arrange :: Order -> [a] -> [a]
arrange LittleEndian = id
arrange BigEndian = reverse

toUnit :: Order -> Int -> Int -> [Word8]
toUnit order size unit = arrange order [fromIntegral (shiftR unit (8 * place)) | place <- [0 .. size - 1]]

fromUnit :: Order -> Int -> [Word8] -> Maybe (Int, [Word8])
fromUnit order size bytes = case splitAt size bytes of
  (unit, rest) | length unit == size -> Just (foldr (\byte higher -> fromIntegral byte + 256 * higher) 0 (arrange order unit), rest)
  _ -> Nothing

toUtf16, toUtf32 :: Order -> String -> [Word8]
toUtf16 order = concatMap (toUnit order 2) . concatMap (units . ord)
  where
    units code = if code < 0x10000 then [code] else [0xD7C0 + shiftR code 10, 0xDC00 + code .&. 0x3FF]
toUtf32 order = concatMap (toUnit order 4 . ord)

fromUtf16, fromUtf32 :: Order -> [Word8] -> [Decoded]
fromUtf16 order = decodeWith $ \bytes -> case fromUnit order 2 bytes of
  Just (high, after)
    | shiftR high 10 == 0x36, Just (low, rest) <- fromUnit order 2 after, shiftR low 10 == 0x37 -> Just ((high - 0xD7C0) * 0x400 + low - 0xDC00, rest)
  single -> single
fromUtf32 order = decodeWith (fromUnit order 4)

decodeWith :: ([Word8] -> Maybe (Int, [Word8])) -> [Word8] -> [Decoded]
decodeWith _ [] = []
decodeWith next bytes@(byte : others) = case next bytes of
  Just (code, rest) | isScalar code -> Right (chr code) : decodeWith next rest
  _ -> Left byte : decodeWith next others
