-- | Packed bytes, seen as the first 256 characters.
module Data.ByteString.Char8 (module Data.ByteString.Char8, module Hfl.Bytes.Strict.Shape) where

import Data.Char (isDigit, isSpace)
import Data.Int (Int64)
import Hfl.Bytes.Chars
import Hfl.Bytes.Number qualified as Number
import Hfl.Bytes.Strict (Size)
import Hfl.Bytes.Strict qualified as Core
import Hfl.Bytes.Strict.Shape
import Numeric.Natural (Natural)
import System.IO (Handle, IO, stdout)
#include "../../Hfl/Bytes/Elements.inc"
#include "../../Hfl/Bytes/Strict/Elements.inc"
#include "../../Hfl/Bytes/Lines.inc"

dropSpace, strip :: ByteString -> ByteString
dropSpace = dropWhile isSpace
strip = dropWhileEnd isSpace . dropSpace
