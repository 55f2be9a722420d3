-- | Packed bytes.
module Data.ByteString (module Data.ByteString, module Hfl.Bytes.Strict.Shape) where

import Hfl.Bytes.Strict (Size)
import Hfl.Bytes.Strict qualified as Core
import Hfl.Bytes.Strict.Shape
import Hfl.Bytes.Words
import Hfl.Unicode qualified as Unicode
#include "../Hfl/Bytes/Elements.inc"
#include "../Hfl/Bytes/Strict/Elements.inc"

type StrictByteString = ByteString

isValidUtf8 :: ByteString -> Bool
isValidUtf8 = List.all Unicode.isDecoded . Unicode.fromUtf8 . unpack
