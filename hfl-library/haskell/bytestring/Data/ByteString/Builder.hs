-- | Bytes that are put together from many small parts.
module Data.ByteString.Builder (Builder, module Data.ByteString.Builder) where

import Data.ByteString qualified as Strict
import Data.ByteString.Lazy qualified as Lazy
import Data.ByteString.Short (ShortByteString, fromShort)
import Data.Int
import Data.String (fromString)
import Data.Word
import GHC.Float (castDoubleToWord64, castFloatToWord32)
import Hfl.Bytes.Builder
import Hfl.Bytes.Chars (toByte)
import Hfl.Memory (bytesOf)
import Numeric (showHex)
import System.IO (Handle)

instance Show Builder where
  show = show . toLazyByteString

toLazyByteString :: Builder -> Lazy.ByteString
toLazyByteString (Builder build) = Lazy.pack (build [])

hPutBuilder :: Handle -> Builder -> IO ()
hPutBuilder handle = Lazy.hPut handle . toLazyByteString

writeFile :: FilePath -> Builder -> IO ()
writeFile path = Lazy.writeFile path . toLazyByteString

byteString, byteStringHex :: Strict.ByteString -> Builder
byteString = bytes . Strict.unpack
byteStringHex = foldMap word8HexFixed . Strict.unpack

lazyByteString, lazyByteStringHex :: Lazy.ByteString -> Builder
lazyByteString = bytes . Lazy.unpack
lazyByteStringHex = foldMap word8HexFixed . Lazy.unpack

shortByteString :: ShortByteString -> Builder
shortByteString = byteString . fromShort

char7, char8, charUtf8 :: Char -> Builder
char7 c = word8 (toByte c `mod` 128)
char8 = word8 . toByte
charUtf8 c = stringUtf8 [c]

string7, string8, stringUtf8 :: String -> Builder
string7 = foldMap char7
string8 = bytes . map toByte
stringUtf8 = fromString

word8, word8Dec, word8Hex, word8HexFixed :: Word8 -> Builder
word8 !n = Builder (n :)
word8Dec = string8 . show
word8Hex = word64Hex . fromIntegral
word8HexFixed n = word8Hex (n `div` 16) <> word8Hex (n `mod` 16)

word16LE, word16BE, word16Dec, word16Hex, word16HexFixed :: Word16 -> Builder
word16LE = littleEndian
word16BE = bigEndian
word16Dec = string8 . show
word16Hex = word64Hex . fromIntegral
word16HexFixed = foldMap word8HexFixed . reverse . bytesOf

word32LE, word32BE, word32Dec, word32Hex, word32HexFixed :: Word32 -> Builder
word32LE = littleEndian
word32BE = bigEndian
word32Dec = string8 . show
word32Hex = word64Hex . fromIntegral
word32HexFixed = foldMap word8HexFixed . reverse . bytesOf

word64LE, word64BE, word64Dec, word64Hex, word64HexFixed :: Word64 -> Builder
word64LE = littleEndian
word64BE = bigEndian
word64Dec = string8 . show
word64Hex n = string8 (showHex n "")
word64HexFixed = foldMap word8HexFixed . reverse . bytesOf

wordDec, wordHex :: Word -> Builder
wordDec = string8 . show
wordHex = word64Hex . fromIntegral

int8, int8Dec, int8HexFixed :: Int8 -> Builder
int8 = littleEndian
int8Dec = string8 . show
int8HexFixed = word8HexFixed . fromIntegral

int16LE, int16BE, int16Dec, int16HexFixed :: Int16 -> Builder
int16LE = littleEndian
int16BE = bigEndian
int16Dec = string8 . show
int16HexFixed = word16HexFixed . fromIntegral

int32LE, int32BE, int32Dec, int32HexFixed :: Int32 -> Builder
int32LE = littleEndian
int32BE = bigEndian
int32Dec = string8 . show
int32HexFixed = word32HexFixed . fromIntegral

int64LE, int64BE, int64Dec, int64HexFixed :: Int64 -> Builder
int64LE = littleEndian
int64BE = bigEndian
int64Dec = string8 . show
int64HexFixed = word64HexFixed . fromIntegral

intDec :: Int -> Builder
intDec = string8 . show

integerDec :: Integer -> Builder
integerDec = string8 . show

floatLE, floatBE, floatDec, floatHexFixed :: Float -> Builder
floatLE = word32LE . castFloatToWord32
floatBE = word32BE . castFloatToWord32
floatDec = string8 . show
floatHexFixed = word32HexFixed . castFloatToWord32

doubleLE, doubleBE, doubleDec, doubleHexFixed :: Double -> Builder
doubleLE = word64LE . castDoubleToWord64
doubleBE = word64BE . castDoubleToWord64
doubleDec = string8 . show
doubleHexFixed = word64HexFixed . castDoubleToWord64
