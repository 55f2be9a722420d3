-- | Packed text to and from bytes.
module Data.Text.Encoding (module Data.Text.Encoding) where

import Data.ByteString qualified as Bytes
import Data.Text qualified as Text
#include "../../Hfl/Text/Encoding.inc"

decodeUtf8Lenient :: Bytes.ByteString -> Text.Text
decodeUtf8Lenient = decodeUtf8With lenientDecode
