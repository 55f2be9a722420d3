-- | The chunks of lazy bytes.
module Data.ByteString.Lazy.Internal
  ( ByteString (..), chunk, foldlChunks, foldrChunks, chunkOverhead, smallChunkSize, defaultChunkSize
  , packBytes, packChars, unpackBytes, unpackChars
  ) where

import Data.ByteString.Lazy.Char8 qualified as Char8
import Data.Word (Word8)
import Hfl.Bytes.Lazy

packBytes :: [Word8] -> ByteString
packBytes = fromBytes

unpackBytes :: ByteString -> [Word8]
unpackBytes = toBytes

packChars :: String -> ByteString
packChars = Char8.pack

unpackChars :: ByteString -> String
unpackChars = Char8.unpack
