{-# LANGUAGE MagicHash #-}

-- | "Data.Word", with the constructors that box each type.
module GHC.Word (module Data.Word, module Exported) where

import Data.Word
import Hfl.Unboxed as Exported (Word (..))
import Hfl.Unboxed.Sized as Exported (Word16 (..), Word32 (..), Word64 (..), Word8 (..), uncheckedShiftL64#, uncheckedShiftRL64#)
