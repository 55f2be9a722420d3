{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}

-- | Unboxed words of fixed widths. Each is a @Word#@, as it was before GHC 9.2.
module Hfl.Unboxed.Sized (module Hfl.Unboxed.Sized, Word8 (W8#), Word16 (W16#), Word32 (W32#), Word64 (W64#)) where

import Data.Word
import Hfl.Unboxed

type Word8# = Word#
type Word16# = Word#
type Word32# = Word#
type Word64# = Word#

pattern W8# :: Word8# -> Word8
pattern W8# x <- (fromIntegral -> !x) where W8# x = fromIntegral x

pattern W16# :: Word16# -> Word16
pattern W16# x <- (fromIntegral -> !x) where W16# x = fromIntegral x

pattern W32# :: Word32# -> Word32
pattern W32# x <- (fromIntegral -> !x) where W32# x = fromIntegral x

pattern W64# :: Word64# -> Word64
pattern W64# x <- (fromIntegral -> !x) where W64# x = fromIntegral x

uncheckedShiftL64#, uncheckedShiftRL64# :: Word64# -> Int# -> Word64#
uncheckedShiftL64# = shiftL#
uncheckedShiftRL64# = shiftRL#
