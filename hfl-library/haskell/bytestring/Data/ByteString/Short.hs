{-# LANGUAGE DerivingStrategies #-}

-- | Strict bytes under another type.
module Data.ByteString.Short (ShortByteString, toShort, fromShort, pack, unpack, empty, null, length, index) where

import Control.DeepSeq (NFData)
import Data.ByteString (ByteString)
import Data.ByteString qualified as Bytes
import Data.String (IsString)
import Data.Word (Word8)
import Prelude hiding (length, null)

newtype ShortByteString = Short ByteString
  deriving newtype (Eq, Ord, Show, Read, Semigroup, Monoid, IsString, NFData)

toShort :: ByteString -> ShortByteString
toShort = Short

fromShort :: ShortByteString -> ByteString
fromShort (Short bytes) = bytes

pack :: [Word8] -> ShortByteString
pack = Short . Bytes.pack

unpack :: ShortByteString -> [Word8]
unpack = Bytes.unpack . fromShort

empty :: ShortByteString
empty = mempty

null :: ShortByteString -> Bool
null = Bytes.null . fromShort

length :: ShortByteString -> Int
length = Bytes.length . fromShort

index :: ShortByteString -> Int -> Word8
index short i
  | i >= 0 && i < length short = Bytes.index (fromShort short) i
  | otherwise = error ("Data.ByteString.Short.index: error in array index; " ++ show i ++ " not in range [0.." ++ show (length short) ++ ")")
