-- | Bytes seen as numbers.
module Hfl.Bytes.Words (Element, toByte, fromByte) where

import Data.Word (Word8)

type Element = Word8

toByte, fromByte :: Word8 -> Word8
toByte byte = byte
fromByte byte = byte
