-- | Packed Unicode text.
module Data.Text
  ( module Exported, singleton, cons, snoc, append, concat, unlines, unwords, intercalate,
    concatMap, replicate, map, filter, partition, intersperse, transpose, reverse, copy, toLower,
    toUpper, toTitle, toCaseFold, justifyLeft, justifyRight, center, foldl, foldl', foldr, foldl1,
    foldl1', foldr1, maximum, minimum, any, all, elem, find, findIndex, scanl, scanr, scanl1,
    scanr1, mapAccumL, mapAccumR, unfoldr, unfoldrN, zip, zipWith,
    isAscii, show, initsNE, tailsNE, foldlM', spanM, spanEndM, StrictText, foldr'
  ) where

import Data.List qualified as List
import Hfl.Array.Slice qualified as Slice
import Hfl.Text.Case qualified as Case
import Hfl.Text.Core as Exported (Text)
import Hfl.Text.Core as Exported hiding (Text (..), emptyInput, streamError)
import Hfl.Text.Core qualified as Core
import Hfl.Text.Search as Exported
import Prelude
  ( Bool, Char, Int, Maybe, Monoid (..), Semigroup (..), String, div, fmap, id, not, (-), (.), (==)
  )
#include "../Hfl/Text/Derived.inc"

infixr 5 `cons`

viaString :: (String -> String) -> Text -> Text
viaString f = pack . f . unpack

nonEmpty :: String -> Text -> String
nonEmpty name text = if null text then Core.streamError name "Internal error" else unpack text

singleton :: Char -> Text
singleton c = pack [c]

cons :: Char -> Text -> Text
cons c text = singleton c <> text

snoc :: Text -> Char -> Text
snoc text c = text <> singleton c

append :: Text -> Text -> Text
append = (<>)

concat, unlines, unwords :: [Text] -> Text
concat = mconcat
unlines texts = concat [part | line <- texts, part <- [line, singleton '\n']]
unwords = intercalate (singleton ' ')

intercalate :: Text -> [Text] -> Text
intercalate separator = concat . List.intersperse separator

concatMap :: (Char -> Text) -> Text -> Text
concatMap f = concat . List.map f . unpack

replicate :: Int -> Text -> Text
replicate n = concat . List.replicate n

map :: (Char -> Char) -> Text -> Text
map = viaString . List.map

filter :: (Char -> Bool) -> Text -> Text
filter = viaString . List.filter

partition :: (Char -> Bool) -> Text -> (Text, Text)
partition test text = (filter test text, filter (not . test) text)

intersperse :: Char -> Text -> Text
intersperse = viaString . List.intersperse

transpose :: [Text] -> [Text]
transpose = List.map pack . List.transpose . List.map unpack

reverse, copy, toLower, toUpper, toTitle, toCaseFold :: Text -> Text
reverse (Core.Text cs) = Core.Text (Slice.reverse cs)
copy = viaString id
toLower = viaString Case.lower
toUpper = viaString Case.upper
toTitle = viaString Case.title
toCaseFold = viaString Case.folded

padding :: Int -> Char -> Text
padding n = pack . List.replicate n

justifyLeft, justifyRight, center :: Int -> Char -> Text -> Text
justifyLeft width c text = text <> padding (width - length text) c
justifyRight width c text = padding (width - length text) c <> text
center width c text = justifyRight width c (text <> padding ((width - length text) `div` 2) c)

foldl, foldl' :: (a -> Char -> a) -> a -> Text -> a
foldl f z = List.foldl f z . unpack
foldl' f z = List.foldl' f z . unpack

foldr :: (Char -> a -> a) -> a -> Text -> a
foldr f z = List.foldr f z . unpack

foldl1, foldl1', foldr1 :: (Char -> Char -> Char) -> Text -> Char
foldl1 f = List.foldl1 f . nonEmpty "foldl1"
foldl1' f = List.foldl1' f . nonEmpty "foldl1"
foldr1 f = List.foldr1 f . nonEmpty "foldr1"

maximum, minimum :: Text -> Char
maximum = List.maximum . nonEmpty "maximum"
minimum = List.minimum . nonEmpty "minimum"

any, all :: (Char -> Bool) -> Text -> Bool
any test = not . all (not . test)
all test = null . dropWhile test

elem :: Char -> Text -> Bool
elem c = any (== c)

find :: (Char -> Bool) -> Text -> Maybe Char
find test = List.find test . unpack

findIndex :: (Char -> Bool) -> Text -> Maybe Int
findIndex test = List.findIndex test . unpack

scanl, scanr :: (Char -> Char -> Char) -> Char -> Text -> Text
scanl f = viaString . List.scanl f
scanr f = viaString . List.scanr f

scanl1, scanr1 :: (Char -> Char -> Char) -> Text -> Text
scanl1 = viaString . List.scanl1
scanr1 = viaString . List.scanr1

mapAccumL, mapAccumR :: (a -> Char -> (a, Char)) -> a -> Text -> (a, Text)
mapAccumL f z = fmap pack . List.mapAccumL f z . unpack
mapAccumR f z = fmap pack . List.mapAccumR f z . unpack

unfoldr :: (a -> Maybe (Char, a)) -> a -> Text
unfoldr f = pack . List.unfoldr f

unfoldrN :: Int -> (a -> Maybe (Char, a)) -> a -> Text
unfoldrN n f = pack . List.take n . List.unfoldr f

zip :: Text -> Text -> [(Char, Char)]
zip a b = List.zip (unpack a) (unpack b)

zipWith :: (Char -> Char -> Char) -> Text -> Text -> Text
zipWith f = viaString . List.zipWith f . unpack

type StrictText = Text

foldr' :: (Char -> a -> a) -> a -> Text -> a
foldr' f z = foldl' (\total c -> f c total) z . reverse
