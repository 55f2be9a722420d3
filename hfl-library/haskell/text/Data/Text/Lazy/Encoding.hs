-- | Lazy text to and from lazy bytes.
module Data.Text.Lazy.Encoding (module Data.Text.Lazy.Encoding) where

import Data.ByteString.Lazy qualified as Bytes
import Data.Text.Lazy qualified as Text
#include "../../../Hfl/Text/Encoding.inc"
