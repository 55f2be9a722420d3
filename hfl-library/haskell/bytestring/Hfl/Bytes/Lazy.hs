-- | Bytes in a lazy list of arrays: the same operations as "Hfl.Bytes.Strict".
module Hfl.Bytes.Lazy (module Hfl.Bytes.Lazy) where

import Data.Bifunctor (first)
import Data.Int (Int64)
import Data.List qualified as List
import Data.Word (Word8)
import Hfl.Array.Slice (Slice)
import Hfl.Array.Slice qualified as Slice
import Hfl.Bytes.Strict qualified as Strict
import Prelude hiding (drop, length, null, splitAt, take)

-- | No chunk is empty.
data ByteString = Empty | Chunk !Strict.ByteString ByteString

type Size = Int64

instance Eq ByteString where
  a == b = toBytes a == toBytes b

instance Ord ByteString where
  compare a b = compare (toBytes a) (toBytes b)

instance Semigroup ByteString where
  a <> b = foldrChunks Chunk b a

instance Monoid ByteString where
  mempty = Empty

home :: String
home = "Data.ByteString.Lazy"

chunk :: Strict.ByteString -> ByteString -> ByteString
chunk piece rest = if Strict.null piece then rest else Chunk piece rest

foldrChunks :: (Strict.ByteString -> a -> a) -> a -> ByteString -> a
foldrChunks _ z Empty = z
foldrChunks f z (Chunk piece rest) = f piece (foldrChunks f z rest)

foldlChunks :: (a -> Strict.ByteString -> a) -> a -> ByteString -> a
foldlChunks f z = List.foldl' f z . toChunks

toChunks :: ByteString -> [Strict.ByteString]
toChunks = foldrChunks (:) []

fromChunks :: [Strict.ByteString] -> ByteString
fromChunks = foldr chunk Empty

fromStrict :: Strict.ByteString -> ByteString
fromStrict piece = chunk piece Empty

toStrict :: ByteString -> Strict.ByteString
toStrict = Strict.fromSlices . slices

slices :: ByteString -> [Slice Word8]
slices = concatMap Strict.slices . toChunks

fromSlices :: [Slice Word8] -> ByteString
fromSlices = fromChunks . map Strict.Bytes

chunkOverhead, smallChunkSize, defaultChunkSize :: Int
chunkOverhead = 16
smallChunkSize = 4096 - chunkOverhead
defaultChunkSize = 32768 - chunkOverhead

-- | The chunks grow, so that taking a few bytes evaluates few more.
fromBytes :: [Word8] -> ByteString
fromBytes = go 32
  where
    go _ [] = Empty
    go size bytes = Chunk (Strict.fromBytes (List.take size bytes)) (go (min smallChunkSize (2 * size)) (List.drop size bytes))

toBytes :: ByteString -> [Word8]
toBytes = foldrChunks (\piece rest -> Strict.toBytes piece ++ rest) []

size :: Strict.ByteString -> Size
size = fromIntegral . Strict.length

length :: ByteString -> Size
length = foldlChunks (\n piece -> n + size piece) 0

null :: ByteString -> Bool
null Empty = True
null _ = False

take, drop :: Size -> ByteString -> ByteString
take n bytes
  | n > 0, Chunk piece rest <- bytes = Chunk (Strict.take (fromIntegral n) piece) (take (n - size piece) rest)
  | otherwise = Empty
drop n bytes
  | n > 0, Chunk piece rest <- bytes = if n < size piece then Chunk (Strict.drop (fromIntegral n) piece) rest else drop (n - size piece) rest
  | otherwise = bytes

splitAt :: Size -> ByteString -> (ByteString, ByteString)
splitAt n bytes = (take n bytes, drop n bytes)

spanBytes :: (Word8 -> Bool) -> ByteString -> (ByteString, ByteString)
spanBytes _ Empty = (Empty, Empty)
spanBytes test (Chunk piece rest) = case Strict.spanBytes test piece of
  (front, back) -> if Strict.null back then first (Chunk piece) (spanBytes test rest) else (fromStrict front, Chunk back rest)

byteAt :: ByteString -> Size -> Maybe Word8
byteAt bytes i
  | i >= 0, Chunk piece _ <- drop i bytes = Strict.byteAt piece 0
  | otherwise = Nothing

outOfRange :: ByteString -> Size -> String
outOfRange bytes i = show (i - length bytes)
