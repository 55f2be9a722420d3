-- | Mending decoded text.
module Hfl.Text.Decode (Complaint, invalidUtf8, invalid, mended) where

import Data.Maybe (mapMaybe)
import Data.Text.Encoding.Error (OnDecodeError)
import Hfl.Unicode (Decoded)

-- | What a handler is told, and whether it is shown the byte.
type Complaint = (String, Bool)

invalidUtf8 :: Complaint
invalidUtf8 = ("Data.Text.Encoding: Invalid UTF-8 stream", True)

invalid :: String -> String -> Complaint
invalid function encoding = ("Data.Text.Internal.Encoding.Fusion.stream" ++ function ++ ": Invalid " ++ encoding ++ " stream", False)

mended :: Complaint -> OnDecodeError -> [Decoded] -> String
mended (problem, showsByte) mend = mapMaybe (either (\byte -> mend problem (if showsByte then Just byte else Nothing)) Just)
