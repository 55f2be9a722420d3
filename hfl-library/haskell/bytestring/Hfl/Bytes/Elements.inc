-- What takes or gives an element. The including module imports strict or lazy bytes as Core, their
-- shape, and either "Hfl.Bytes.Words" or "Hfl.Bytes.Chars".

import Data.Bifunctor (bimap)
import Data.Foldable qualified as Foldable
import Data.List qualified as List
import Data.Maybe (fromMaybe, listToMaybe)
import Hfl.Bytes.Support (emptyInput)
import Prelude (Bool, Char, Eq (..), Int, Integer, Maybe (..), Num (..), Ord (..), Word, error, fmap, fst, not, otherwise, show, snd, ($!), (++), (.), (<>))

infixr 5 `cons`
infixl 5 `snoc`
infixl 9 !?

pack :: [Element] -> ByteString
pack = Core.fromBytes . List.map toByte

unpack :: ByteString -> [Element]
unpack = List.map fromByte . Core.toBytes

singleton :: Element -> ByteString
singleton x = pack [x]

cons :: Element -> ByteString -> ByteString
cons x bytes = singleton x <> bytes

snoc :: ByteString -> Element -> ByteString
snoc bytes x = bytes <> singleton x

indexMaybe, (!?) :: ByteString -> Size -> Maybe Element
indexMaybe bytes i = case Core.byteAt bytes i of
  Just byte -> Just $! fromByte byte
  Nothing -> Nothing
(!?) = indexMaybe

index :: ByteString -> Size -> Element
index bytes i = fromMaybe (error (Core.home ++ ".index: " ++ problem)) (bytes !? i)
  where
    problem = if i < 0 then "negative index: " ++ show i else "index too large: " ++ Core.outOfRange bytes i

head, last, maximum, minimum :: ByteString -> Element
head bytes = fromMaybe (emptyInput Core.home "head") (bytes !? 0)
last bytes = fromMaybe (emptyInput Core.home "last") (bytes !? (length bytes - 1))
maximum bytes = if null bytes then emptyInput Core.home "maximum" else List.maximum (unpack bytes)
minimum bytes = if null bytes then emptyInput Core.home "minimum" else List.minimum (unpack bytes)

uncons :: ByteString -> Maybe (Element, ByteString)
uncons bytes = case bytes !? 0 of
  Just x -> let !rest = drop 1 bytes in Just (x, rest)
  Nothing -> Nothing

unsnoc :: ByteString -> Maybe (ByteString, Element)
unsnoc bytes = if null bytes then Nothing else Just (init bytes, last bytes)

map :: (Element -> Element) -> ByteString -> ByteString
map f = pack . List.map f . unpack

concatMap :: (Element -> ByteString) -> ByteString -> ByteString
concatMap f = concat . List.map f . unpack

intersperse :: Element -> ByteString -> ByteString
intersperse x = pack . List.intersperse x . unpack

foldl, foldl' :: (a -> Element -> a) -> a -> ByteString -> a
foldl f z = List.foldl f z . unpack
foldl' f z = List.foldl' f z . unpack

foldr, foldr' :: (Element -> a -> a) -> a -> ByteString -> a
foldr f z = List.foldr f z . unpack
foldr' f z = Foldable.foldr' f z . unpack

foldl1, foldl1', foldr1, foldr1' :: (Element -> Element -> Element) -> ByteString -> Element
foldl1 f bytes = if null bytes then emptyInput Core.home "foldl1" else foldl f (head bytes) (tail bytes)
foldl1' f bytes = if null bytes then emptyInput Core.home "foldl1'" else foldl' f (head bytes) (tail bytes)
foldr1 f bytes = if null bytes then emptyInput Core.home "foldr1" else foldr f (last bytes) (init bytes)
foldr1' f bytes = if null bytes then emptyInput Core.home "foldr1'" else foldr' f (last bytes) (init bytes)

any, all :: (Element -> Bool) -> ByteString -> Bool
any test = List.any test . unpack
all test = List.all test . unpack

scanl, scanr :: (Element -> Element -> Element) -> Element -> ByteString -> ByteString
scanl f z = pack . List.scanl f z . unpack
scanr f z = pack . List.scanr f z . unpack

scanl1, scanr1 :: (Element -> Element -> Element) -> ByteString -> ByteString
scanl1 f = pack . List.scanl1 f . unpack
scanr1 f = pack . List.scanr1 f . unpack

mapAccumL, mapAccumR :: (a -> Element -> (a, Element)) -> a -> ByteString -> (a, ByteString)
mapAccumL f z = fmap pack . List.mapAccumL f z . unpack
mapAccumR f z = fmap pack . List.mapAccumR f z . unpack

replicate :: Size -> Element -> ByteString
replicate n = pack . List.genericReplicate n

unfoldr :: (a -> Maybe (Element, a)) -> a -> ByteString
unfoldr step = pack . List.unfoldr step

span, break, spanEnd, breakEnd, partition :: (Element -> Bool) -> ByteString -> (ByteString, ByteString)
span test = Core.spanBytes (test . fromByte)
break test = span (not . test)
spanEnd test bytes = splitAt (fromMaybe (-1) (findIndexEnd (not . test) bytes) + 1) bytes
breakEnd test = spanEnd (not . test)
partition test = bimap pack pack . List.partition test . unpack

takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, filter :: (Element -> Bool) -> ByteString -> ByteString
takeWhile test = fst . span test
dropWhile test = snd . span test
takeWhileEnd test = snd . spanEnd test
dropWhileEnd test = fst . spanEnd test
filter test = pack . List.filter test . unpack

groupBy :: (Element -> Element -> Bool) -> ByteString -> [ByteString]
groupBy together = List.map pack . List.groupBy together . unpack

split :: Element -> ByteString -> [ByteString]
split x = splitWith ((== toByte x) . toByte)

splitWith :: (Element -> Bool) -> ByteString -> [ByteString]
splitWith separates whole = if null whole then [] else go whole
  where
    go bytes = case break separates bytes of
      (piece, rest) -> piece : if null rest then [] else go (drop 1 rest)

elem, notElem :: Element -> ByteString -> Bool
elem x = List.elem (toByte x) . Core.toBytes
notElem x = not . elem x

find :: (Element -> Bool) -> ByteString -> Maybe Element
find test = List.find test . unpack

findIndices :: (Element -> Bool) -> ByteString -> [Size]
findIndices test bytes = [i | (i, x) <- List.zip [0 ..] (unpack bytes), test x]

findIndex, findIndexEnd :: (Element -> Bool) -> ByteString -> Maybe Size
findIndex test = listToMaybe . findIndices test
findIndexEnd test bytes = List.find (test . index bytes) [length bytes - 1, length bytes - 2 .. 0]

elemIndices :: Element -> ByteString -> [Size]
elemIndices x = findIndices ((== toByte x) . toByte)

elemIndex, elemIndexEnd :: Element -> ByteString -> Maybe Size
elemIndex x = listToMaybe . elemIndices x
elemIndexEnd x = findIndexEnd ((== toByte x) . toByte)

count :: Element -> ByteString -> Size
count x = List.foldl' (\n _ -> n + 1) 0 . elemIndices x

zip :: ByteString -> ByteString -> [(Element, Element)]
zip = zipWith (,)

zipWith :: (Element -> Element -> a) -> ByteString -> ByteString -> [a]
zipWith f a b = List.zipWith f (unpack a) (unpack b)

packZipWith :: (Element -> Element -> Element) -> ByteString -> ByteString -> ByteString
packZipWith f a b = pack (zipWith f a b)

unzip :: [(Element, Element)] -> (ByteString, ByteString)
unzip = bimap pack pack . List.unzip
