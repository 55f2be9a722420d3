-- | Bytes seen as characters.
module Hfl.Bytes.Chars (Element, toByte, fromByte) where

import Data.Word (Word8)
import Hfl.Base.Prim (primChr, primOrd)

type Element = Char

toByte :: Char -> Word8
toByte c = fromIntegral (primOrd c)

fromByte :: Word8 -> Char
fromByte byte = primChr (fromIntegral byte)
