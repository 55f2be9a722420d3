-- | Functions that trust their caller. Here they check all the same.
module Data.ByteString.Unsafe
  ( unsafeHead, unsafeLast, unsafeTail, unsafeInit, unsafeIndex, unsafeTake, unsafeDrop
  , unsafePackCStringLen, unsafeUseAsCString, unsafeUseAsCStringLen
  ) where

import Data.ByteString
import Data.Word (Word8)
import Hfl.Bytes.Memory
import Prelude (Int)

unsafeHead, unsafeLast :: ByteString -> Word8
unsafeHead = head
unsafeLast = last

unsafeTail, unsafeInit :: ByteString -> ByteString
unsafeTail = tail
unsafeInit = init

unsafeIndex :: ByteString -> Int -> Word8
unsafeIndex = index

unsafeTake, unsafeDrop :: Int -> ByteString -> ByteString
unsafeTake = take
unsafeDrop = drop
