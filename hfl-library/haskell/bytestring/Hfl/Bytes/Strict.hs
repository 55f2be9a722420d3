-- | Bytes in one array: the few operations on which the shared definitions are built.
module Hfl.Bytes.Strict (module Hfl.Bytes.Strict) where

import Data.Word (Word8)
import Hfl.Array.Slice (Slice)
import Hfl.Array.Slice qualified as Slice
import Prelude hiding (drop, length, null, splitAt, take)

newtype ByteString = Bytes (Slice Word8)
  deriving (Eq, Ord, Semigroup, Monoid)

type Size = Int

-- | The module that error messages name.
home :: String
home = "Data.ByteString"

slices :: ByteString -> [Slice Word8]
slices (Bytes xs) = [xs]

fromSlices :: [Slice Word8] -> ByteString
fromSlices [xs] = Bytes xs
fromSlices several = Bytes (Slice.concat several)

fromBytes :: [Word8] -> ByteString
fromBytes bytes = Bytes (packed bytes)

packed :: [Word8] -> Slice Word8
packed bytes = foldr seq (Slice.fromList bytes) bytes

toBytes :: ByteString -> [Word8]
toBytes (Bytes xs) = Slice.toList xs

length :: ByteString -> Size
length (Bytes xs) = Slice.length xs

null :: ByteString -> Bool
null (Bytes xs) = Slice.null xs

take, drop :: Size -> ByteString -> ByteString
take n (Bytes xs) = Bytes (Slice.take n xs)
drop n (Bytes xs) = Bytes (Slice.drop n xs)

splitAt :: Size -> ByteString -> (ByteString, ByteString)
splitAt n bytes = let { !front = take n bytes; !back = drop n bytes } in (front, back)

spanBytes :: (Word8 -> Bool) -> ByteString -> (ByteString, ByteString)
spanBytes test bytes@(Bytes xs) = splitAt (Slice.leading test xs) bytes

byteAt :: ByteString -> Size -> Maybe Word8
byteAt (Bytes xs) i = if i >= 0 && i < Slice.length xs then Just $! Slice.at xs i else Nothing

outOfRange :: ByteString -> Size -> String
outOfRange bytes i = show i ++ ", length = " ++ show (length bytes)
