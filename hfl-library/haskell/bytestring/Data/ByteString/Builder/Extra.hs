-- | Builders for the machine's own byte order, and hints about chunks, which change no byte.
module Data.ByteString.Builder.Extra
  ( AllocationStrategy, toLazyByteStringWith, safeStrategy, untrimmedStrategy, smallChunkSize, defaultChunkSize, flush
  , byteStringCopy, byteStringInsert, byteStringThreshold, lazyByteStringCopy, lazyByteStringInsert, lazyByteStringThreshold
  , intHost, int16Host, int32Host, int64Host, wordHost, word16Host, word32Host, word64Host, floatHost, doubleHost
  ) where

import Data.ByteString qualified as Strict
import Data.ByteString.Builder
import Data.ByteString.Lazy qualified as Lazy
import Data.Int
import Data.Word
import Hfl.Bytes.Builder (littleEndian)
import Hfl.Bytes.Lazy (defaultChunkSize, smallChunkSize)

data AllocationStrategy = AnyStrategy

safeStrategy, untrimmedStrategy :: Int -> Int -> AllocationStrategy
safeStrategy _ _ = AnyStrategy
untrimmedStrategy = safeStrategy

toLazyByteStringWith :: AllocationStrategy -> Lazy.ByteString -> Builder -> Lazy.ByteString
toLazyByteStringWith _ rest builder = toLazyByteString builder <> rest

flush :: Builder
flush = mempty

byteStringCopy, byteStringInsert :: Strict.ByteString -> Builder
byteStringCopy = byteString
byteStringInsert = byteString

byteStringThreshold :: Int -> Strict.ByteString -> Builder
byteStringThreshold _ = byteString

lazyByteStringCopy, lazyByteStringInsert :: Lazy.ByteString -> Builder
lazyByteStringCopy = lazyByteString
lazyByteStringInsert = lazyByteString

lazyByteStringThreshold :: Int -> Lazy.ByteString -> Builder
lazyByteStringThreshold _ = lazyByteString

intHost :: Int -> Builder
intHost = littleEndian

int16Host :: Int16 -> Builder
int16Host = littleEndian

int32Host :: Int32 -> Builder
int32Host = littleEndian

int64Host :: Int64 -> Builder
int64Host = littleEndian

wordHost :: Word -> Builder
wordHost = littleEndian

word16Host :: Word16 -> Builder
word16Host = littleEndian

word32Host :: Word32 -> Builder
word32Host = littleEndian

word64Host :: Word64 -> Builder
word64Host = littleEndian

floatHost :: Float -> Builder
floatHost = floatLE

doubleHost :: Double -> Builder
doubleHost = doubleLE
