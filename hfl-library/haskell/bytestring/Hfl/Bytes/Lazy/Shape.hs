{-# LANGUAGE TypeFamilies #-}

-- | What "Data.ByteString.Lazy" and "Data.ByteString.Lazy.Char8" have in common.
module Hfl.Bytes.Lazy.Shape (module Hfl.Bytes.Lazy.Shape, module Exported) where

import Hfl.Bytes.Lazy (Size)
import Hfl.Bytes.Lazy as Exported (ByteString, drop, fromChunks, fromStrict, length, null, splitAt, take, toChunks, toStrict)
import Hfl.Bytes.Lazy qualified as Core
#include "../Shape.inc"

cycle :: ByteString -> ByteString
cycle bytes = if null bytes then emptyInput Core.home "cycle" else let endless = bytes <> endless in endless

compareLength :: ByteString -> Size -> Ordering
compareLength bytes n = if n < 0 then GT else compare (length (take n bytes)) n <> compare (not (null (drop n bytes))) False
