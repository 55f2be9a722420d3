{-# LANGUAGE TypeFamilies #-}

-- | Text that is produced as it is needed, kept as a list of characters.
module Data.Text.Lazy
  ( Text, pack, unpack, fromStrict, toStrict, fromChunks, toChunks, empty, singleton, repeat, cons,
    snoc, append, head, tail, cycle, stripStart, toLower, toUpper, toTitle, toCaseFold, iterate,
    length, compareLength, index, take, drop, replicate, splitAt, chunksOf, split, concatMap, count,
    null, uncons, span, break, takeWhile, dropWhile, inits, tails, isPrefixOf, isInfixOf,
    stripPrefix, lines, words, group, groupBy, concat, unlines, unwords, intercalate, map, filter,
    partition, intersperse, transpose, reverse, foldl, foldl', foldr, any, all, elem, find, scanl,
    scanl1, mapAccumL, unfoldr, zip, zipWith, last, init, unsnoc, takeEnd, dropEnd, takeWhileEnd,
    dropWhileEnd, dropAround, strip, stripEnd, isSuffixOf, stripSuffix, breakOn, breakOnEnd,
    breakOnAll, splitOn, replace, justifyLeft, justifyRight, center, foldl1, foldl1', foldr1,
    maximum, minimum, scanr, scanr1, mapAccumR,
    isAscii, show, initsNE, tailsNE, foldlM', spanM, spanEndM, LazyText, commonPrefixes,
    foldlChunks, foldrChunks, unfoldrN
  ) where

import Control.DeepSeq (NFData)
import Data.Bifunctor (bimap, first)
import Data.Char (isSpace)
import Data.Int (Int64)
import Data.List qualified as List
import Data.List.Split qualified as Split
import Data.String (IsString (..))
import Data.Text qualified as Strict
import GHC.Exts qualified as Exts
import Hfl.Text.Case qualified as Case
import Hfl.Text.Core (emptyInput, streamError)
import Prelude
  ( Bool, Char, Eq, Maybe, Monoid (..), Ord (..), Ordering, Read (..), Semigroup (..), Show (showsPrec),
    String, fmap, fromIntegral, fst, maybe, otherwise, snd, (+), (.)
  )
#include "../../Hfl/Text/Derived.inc"

infixr 5 `cons`

newtype Text = Text String
  deriving (Eq, Ord, Semigroup, Monoid, NFData)

instance Show Text where
  showsPrec precedence = showsPrec precedence . unpack

instance Read Text where
  readsPrec precedence = fmap (first pack) . readsPrec precedence

instance IsString Text where
  fromString = pack

instance Exts.IsList Text where
  type Item Text = Char
  fromList = pack
  toList = unpack

pack :: String -> Text
pack = Text

unpack :: Text -> String
unpack (Text string) = string

fromStrict :: Strict.Text -> Text
fromStrict = pack . Strict.unpack

toStrict :: Text -> Strict.Text
toStrict = Strict.pack . unpack

fromChunks :: [Strict.Text] -> Text
fromChunks = concat . fmap fromStrict

toChunks :: Text -> [Strict.Text]
toChunks = fmap toStrict . chunksOf 4096

empty :: Text
empty = mempty

singleton, repeat :: Char -> Text
singleton c = pack [c]
repeat = pack . List.repeat

cons :: Char -> Text -> Text
cons c t = pack (c : unpack t)

snoc :: Text -> Char -> Text
snoc t c = t <> singleton c

append :: Text -> Text -> Text
append = (<>)

head :: Text -> Char
head = maybe (streamError "head" "Empty stream") fst . uncons

tail, cycle, stripStart, toLower, toUpper, toTitle, toCaseFold :: Text -> Text
tail = maybe (emptyInput "Lazy.tail") snd . uncons
cycle t = if null t then emptyInput "Lazy.cycle" else pack (List.cycle (unpack t))
stripStart = dropWhile isSpace
toLower = pack . Case.lower . unpack
toUpper = pack . Case.upper . unpack
toTitle = pack . Case.title . unpack
toCaseFold = pack . Case.folded . unpack

iterate :: (Char -> Char) -> Char -> Text
iterate f = pack . List.iterate f

length :: Text -> Int64
length = fromIntegral . List.length . unpack

compareLength :: Text -> Int64 -> Ordering
compareLength t n = compare (length (take (n + 1) t)) n

index :: Text -> Int64 -> Char
index t i
  | i < 0 = streamError "index" "Negative index"
  | otherwise = maybe (streamError "index" "Index too large") fst (uncons (drop i t))

take, drop, replicate :: Int64 -> Text -> Text
take n = pack . List.take (fromIntegral n) . unpack
drop n = pack . List.drop (fromIntegral n) . unpack
replicate n = concat . List.genericReplicate n

splitAt :: Int64 -> Text -> (Text, Text)
splitAt n t = (take n t, drop n t)

chunksOf :: Int64 -> Text -> [Text]
chunksOf n = if n <= 0 then mempty else fmap pack . Split.chunksOf (fromIntegral n) . unpack

split :: (Char -> Bool) -> Text -> [Text]
split f = fmap pack . Split.splitWhen f . unpack

concatMap :: (Char -> Text) -> Text -> Text
concatMap f = concat . fmap f . unpack

count :: Text -> Text -> Int64
count needle = fromIntegral . Strict.count (toStrict needle) . toStrict

null :: Text -> Bool
null t = List.null (unpack t)

uncons :: Text -> Maybe (Char, Text)
uncons t = fmap (fmap pack) (List.uncons (unpack t))

span, break :: (Char -> Bool) -> Text -> (Text, Text)
span f t = bimap pack pack (List.span f (unpack t))
break f t = bimap pack pack (List.break f (unpack t))

takeWhile, dropWhile :: (Char -> Bool) -> Text -> Text
takeWhile f t = pack (List.takeWhile f (unpack t))
dropWhile f t = pack (List.dropWhile f (unpack t))

inits, tails :: Text -> [Text]
inits t = fmap pack (List.inits (unpack t))
tails t = fmap pack (List.tails (unpack t))

isPrefixOf, isInfixOf :: Text -> Text -> Bool
isPrefixOf t t' = List.isPrefixOf (unpack t) (unpack t')
isInfixOf t t' = List.isInfixOf (unpack t) (unpack t')

stripPrefix :: Text -> Text -> Maybe Text
stripPrefix t t' = fmap pack (List.stripPrefix (unpack t) (unpack t'))

lines, words, group :: Text -> [Text]
lines t = fmap pack (List.lines (unpack t))
words t = fmap pack (List.words (unpack t))
group t = fmap pack (List.group (unpack t))

groupBy :: (Char -> Char -> Bool) -> Text -> [Text]
groupBy f t = fmap pack (List.groupBy f (unpack t))

concat, unlines, unwords :: [Text] -> Text
concat ts = pack (List.concat (fmap unpack ts))
unlines ts = pack (List.unlines (fmap unpack ts))
unwords ts = pack (List.unwords (fmap unpack ts))

intercalate :: Text -> [Text] -> Text
intercalate t ts = pack (List.intercalate (unpack t) (fmap unpack ts))

map :: (Char -> Char) -> Text -> Text
map f t = pack (List.map f (unpack t))

filter :: (Char -> Bool) -> Text -> Text
filter f t = pack (List.filter f (unpack t))

partition :: (Char -> Bool) -> Text -> (Text, Text)
partition f t = bimap pack pack (List.partition f (unpack t))

intersperse :: Char -> Text -> Text
intersperse c t = pack (List.intersperse c (unpack t))

transpose :: [Text] -> [Text]
transpose ts = fmap pack (List.transpose (fmap unpack ts))

reverse :: Text -> Text
reverse t = pack (List.reverse (unpack t))

foldl, foldl' :: (a -> Char -> a) -> a -> Text -> a
foldl f x t = List.foldl f x (unpack t)
foldl' f x t = List.foldl' f x (unpack t)

foldr :: (Char -> a -> a) -> a -> Text -> a
foldr f x t = List.foldr f x (unpack t)

any, all :: (Char -> Bool) -> Text -> Bool
any f t = List.any f (unpack t)
all f t = List.all f (unpack t)

elem :: Char -> Text -> Bool
elem c t = List.elem c (unpack t)

find :: (Char -> Bool) -> Text -> Maybe Char
find f t = List.find f (unpack t)

scanl :: (Char -> Char -> Char) -> Char -> Text -> Text
scanl f c t = pack (List.scanl f c (unpack t))

scanl1 :: (Char -> Char -> Char) -> Text -> Text
scanl1 f t = pack (List.scanl1 f (unpack t))

mapAccumL :: (a -> Char -> (a, Char)) -> a -> Text -> (a, Text)
mapAccumL f x t = fmap pack (List.mapAccumL f x (unpack t))

unfoldr :: (a -> Maybe (Char, a)) -> a -> Text
unfoldr f x = pack (List.unfoldr f x)

zip :: Text -> Text -> [(Char, Char)]
zip t t' = List.zip (unpack t) (unpack t')

zipWith :: (Char -> Char -> Char) -> Text -> Text -> Text
zipWith f t t' = pack (List.zipWith f (unpack t) (unpack t'))

-- The rest look at the whole text.

last :: Text -> Char
last t = Strict.last (toStrict t)

init :: Text -> Text
init t = fromStrict (Strict.init (toStrict t))

unsnoc :: Text -> Maybe (Text, Char)
unsnoc t = fmap (first fromStrict) (Strict.unsnoc (toStrict t))

takeEnd, dropEnd :: Int64 -> Text -> Text
takeEnd n t = fromStrict (Strict.takeEnd (fromIntegral n) (toStrict t))
dropEnd n t = fromStrict (Strict.dropEnd (fromIntegral n) (toStrict t))

takeWhileEnd, dropWhileEnd, dropAround :: (Char -> Bool) -> Text -> Text
takeWhileEnd f t = fromStrict (Strict.takeWhileEnd f (toStrict t))
dropWhileEnd f t = fromStrict (Strict.dropWhileEnd f (toStrict t))
dropAround f t = fromStrict (Strict.dropAround f (toStrict t))

strip, stripEnd :: Text -> Text
strip t = fromStrict (Strict.strip (toStrict t))
stripEnd t = fromStrict (Strict.stripEnd (toStrict t))

isSuffixOf :: Text -> Text -> Bool
isSuffixOf t t' = Strict.isSuffixOf (toStrict t) (toStrict t')

stripSuffix :: Text -> Text -> Maybe Text
stripSuffix t t' = fmap fromStrict (Strict.stripSuffix (toStrict t) (toStrict t'))

breakOn, breakOnEnd :: Text -> Text -> (Text, Text)
breakOn t t' = bimap fromStrict fromStrict (Strict.breakOn (toStrict t) (toStrict t'))
breakOnEnd t t' = bimap fromStrict fromStrict (Strict.breakOnEnd (toStrict t) (toStrict t'))

breakOnAll :: Text -> Text -> [(Text, Text)]
breakOnAll t t' = fmap (bimap fromStrict fromStrict) (Strict.breakOnAll (toStrict t) (toStrict t'))

splitOn :: Text -> Text -> [Text]
splitOn t t' = fmap fromStrict (Strict.splitOn (toStrict t) (toStrict t'))

replace :: Text -> Text -> Text -> Text
replace t t' t'' = fromStrict (Strict.replace (toStrict t) (toStrict t') (toStrict t''))

justifyLeft, justifyRight, center :: Int64 -> Char -> Text -> Text
justifyLeft n c t = fromStrict (Strict.justifyLeft (fromIntegral n) c (toStrict t))
justifyRight n c t = fromStrict (Strict.justifyRight (fromIntegral n) c (toStrict t))
center n c t = fromStrict (Strict.center (fromIntegral n) c (toStrict t))

foldl1, foldl1', foldr1 :: (Char -> Char -> Char) -> Text -> Char
foldl1 f t = Strict.foldl1 f (toStrict t)
foldl1' f t = Strict.foldl1' f (toStrict t)
foldr1 f t = Strict.foldr1 f (toStrict t)

maximum, minimum :: Text -> Char
maximum t = Strict.maximum (toStrict t)
minimum t = Strict.minimum (toStrict t)

scanr :: (Char -> Char -> Char) -> Char -> Text -> Text
scanr f c t = fromStrict (Strict.scanr f c (toStrict t))

scanr1 :: (Char -> Char -> Char) -> Text -> Text
scanr1 f t = fromStrict (Strict.scanr1 f (toStrict t))

mapAccumR :: (a -> Char -> (a, Char)) -> a -> Text -> (a, Text)
mapAccumR f x t = fmap fromStrict (Strict.mapAccumR f x (toStrict t))

commonPrefixes :: Text -> Text -> Maybe (Text, Text, Text)
commonPrefixes a b = fmap (\(x, y, z) -> (fromStrict x, fromStrict y, fromStrict z)) (Strict.commonPrefixes (toStrict a) (toStrict b))

foldlChunks :: (a -> Strict.Text -> a) -> a -> Text -> a
foldlChunks f z = List.foldl' f z . toChunks

foldrChunks :: (Strict.Text -> a -> a) -> a -> Text -> a
foldrChunks f z = List.foldr f z . toChunks

unfoldrN :: Int64 -> (a -> Maybe (Char, a)) -> a -> Text
unfoldrN n f = take n . unfoldr f

type LazyText = Text
