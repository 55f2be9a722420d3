-- | What to do about bytes that are no text.
module Data.Text.Encoding.Error
  ( UnicodeException (..), OnError, OnDecodeError, strictDecode, lenientDecode, ignore, replace
  ) where

import Control.DeepSeq (NFData (..))
import Control.Exception (Exception, throw)
import Data.Word (Word8)
import Numeric (showHex)

data UnicodeException = DecodeError String (Maybe Word8)
  deriving (Eq)

instance Show UnicodeException where
  show (DecodeError problem (Just byte)) = "Cannot decode byte '\\x" ++ showHex byte "': " ++ problem
  show (DecodeError problem Nothing) = "Cannot decode input: " ++ problem

instance Exception UnicodeException

instance NFData UnicodeException where
  rnf (DecodeError problem byte) = rnf (problem, byte)

type OnError a b = String -> Maybe a -> Maybe b
type OnDecodeError = OnError Word8 Char

strictDecode, lenientDecode :: OnDecodeError
strictDecode problem byte = throw (DecodeError problem byte)
lenientDecode = replace '\xFFFD'

ignore :: OnError a b
ignore _ _ = Nothing

replace :: b -> OnError a b
replace substitute _ _ = Just substitute
