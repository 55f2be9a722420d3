{-# LANGUAGE TypeFamilies #-}

-- | What "Data.ByteString" and "Data.ByteString.Char8" have in common.
module Hfl.Bytes.Strict.Shape (module Hfl.Bytes.Strict.Shape, module Exported) where

import Hfl.Bytes.Lazy as Exported (fromStrict, toStrict)
import Hfl.Bytes.Memory as Exported (packCString, packCStringLen, useAsCString, useAsCStringLen)
import Hfl.Bytes.Strict (Size)
import Hfl.Bytes.Strict as Exported (ByteString, drop, length, null, splitAt, take)
import Hfl.Bytes.Strict qualified as Core
#include "../Shape.inc"

sort :: ByteString -> ByteString
sort = Core.fromBytes . List.sort . Core.toBytes

breakSubstring :: ByteString -> ByteString -> (ByteString, ByteString)
breakSubstring part bytes = splitAt (List.length (takeWhile (not . isPrefixOf part) (tails bytes))) bytes

isInfixOf :: ByteString -> ByteString -> Bool
isInfixOf part = any (isPrefixOf part) . tails

hGetSome :: Handle -> Int -> IO ByteString
hGetSome = hGet

hGetLine :: Handle -> IO ByteString
hGetLine handle = asBytes handle (IO.hGetLine handle) >>= \line -> return $! fromString line

getLine :: IO ByteString
getLine = hGetLine stdin
