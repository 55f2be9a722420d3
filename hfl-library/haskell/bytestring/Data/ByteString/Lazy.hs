-- | Bytes that are produced as they are needed.
module Data.ByteString.Lazy (module Data.ByteString.Lazy, module Hfl.Bytes.Lazy.Shape, foldlChunks, foldrChunks) where

import Hfl.Bytes.Lazy (Size, foldlChunks, foldrChunks)
import Hfl.Bytes.Lazy qualified as Core
import Hfl.Bytes.Lazy.Shape
import Hfl.Bytes.Words
#include "../../Hfl/Bytes/Elements.inc"
#include "../../Hfl/Bytes/Lazy/Elements.inc"

type LazyByteString = ByteString
