{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | Strict bytes as memory.
module Data.ByteString.Internal
  ( ByteString (BS, PS), toForeignPtr0, fromForeignPtr0, toForeignPtr, fromForeignPtr, create, createUptoN, createAndTrim, unsafeCreate, unsafeCreateUptoN
  , mallocByteString, memcpy, c2w, w2c, isSpaceWord8, isSpaceChar8, packBytes, packChars, unpackBytes, unpackChars
  , accursedUnutterablePerformIO
  ) where

import Data.ByteString.Char8 qualified as Char8
import Data.Char (isSpace)
import Data.Word (Word8)
import Foreign.ForeignPtr (ForeignPtr, plusForeignPtr)
import Foreign.Marshal.Utils (copyBytes)
import Foreign.Ptr (Ptr)
import Hfl.Base.Prim (unsafePerformIO)
import Hfl.Bytes.Chars
import Hfl.Bytes.Memory
import Hfl.Bytes.Strict

memcpy :: Ptr Word8 -> Ptr Word8 -> Int -> IO ()
memcpy = copyBytes

c2w :: Char -> Word8
c2w = toByte

w2c :: Word8 -> Char
w2c = fromByte

isSpaceWord8 :: Word8 -> Bool
isSpaceWord8 = isSpace . w2c

isSpaceChar8 :: Char -> Bool
isSpaceChar8 = isSpaceWord8 . c2w

packBytes :: [Word8] -> ByteString
packBytes = fromBytes

unpackBytes :: ByteString -> [Word8]
unpackBytes = toBytes

packChars :: String -> ByteString
packChars = Char8.pack

unpackChars :: ByteString -> String
unpackChars = Char8.unpack

accursedUnutterablePerformIO :: IO a -> a
accursedUnutterablePerformIO = unsafePerformIO

pattern BS :: ForeignPtr Word8 -> Int -> ByteString
pattern BS start n <- (toForeignPtr0 -> (start, n)) where BS start n = fromForeignPtr0 start n

pattern PS :: ForeignPtr Word8 -> Int -> Int -> ByteString
pattern PS block offset n <- (toForeignPtr -> (block, offset, n)) where PS block offset n = fromForeignPtr block offset n

toForeignPtr0 :: ByteString -> (ForeignPtr Word8, Int)
toForeignPtr0 bytes = case toForeignPtr bytes of (block, offset, n) -> (plusForeignPtr block offset, n)

fromForeignPtr0 :: ForeignPtr Word8 -> Int -> ByteString
fromForeignPtr0 start = fromForeignPtr start 0
