-- | Lazy bytes, seen as the first 256 characters.
module Data.ByteString.Lazy.Char8 (module Data.ByteString.Lazy.Char8, module Hfl.Bytes.Lazy.Shape) where

import Data.Char (isDigit, isSpace)
import Data.Int (Int64)
import Hfl.Bytes.Chars
import Hfl.Bytes.Lazy (Size)
import Hfl.Bytes.Lazy qualified as Core
import Hfl.Bytes.Lazy.Shape
import Hfl.Bytes.Number qualified as Number
import Numeric.Natural (Natural)
import System.IO (Handle, IO, stdout)
#include "../../../Hfl/Bytes/Elements.inc"
#include "../../../Hfl/Bytes/Lazy/Elements.inc"
#include "../../../Hfl/Bytes/Lines.inc"
