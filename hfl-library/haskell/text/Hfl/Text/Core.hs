{-# LANGUAGE TypeFamilies #-}

-- | The text type, and the operations that take a stretch of a text without copying it.
module Hfl.Text.Core
  ( Text (..), emptyInput, streamError, pack, unpack, empty, null, length, compareLength, index,
    head, last, tail, init, uncons, unsnoc, take, drop, takeEnd, dropEnd, splitAt, span, break,
    takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround, strip, stripStart, stripEnd,
    inits, tails, chunksOf
  ) where

import Control.DeepSeq (NFData (..))
import Data.Char (isSpace)
import Data.String (IsString (..))
import GHC.Exts qualified as Exts
import Hfl.Array.Slice (Slice)
import Hfl.Array.Slice qualified as Slice
import Prelude hiding
  ( break, drop, dropWhile, head, init, last, length, null, span, splitAt, tail, take, takeWhile
  )
import Text.Printf (PrintfArg (..))

-- | Every character is evaluated.
newtype Text = Text (Slice Char)
  deriving (Eq, Ord, Semigroup, Monoid)

instance Show Text where
  showsPrec precedence = showsPrec precedence . unpack

instance Read Text where
  readsPrec precedence input = [(pack string, rest) | (string, rest) <- readsPrec precedence input]

instance IsString Text where
  fromString = pack

instance PrintfArg Text where
  formatArg = formatArg . unpack

instance NFData Text where rnf !_ = ()

instance Exts.IsList Text where
  type Item Text = Char
  fromList = pack
  toList = unpack

emptyInput :: String -> a
emptyInput name = error ("Data.Text." ++ name ++ ": empty input")

streamError :: String -> String -> a
streamError name problem = error ("Data.Text.Internal.Fusion.Common." ++ name ++ ": " ++ problem)

both :: (Slice Char, Slice Char) -> (Text, Text)
both (front, back) = (Text front, Text back)

pack :: String -> Text
pack string = Text (Slice.fromList (scalars string))
  where
    scalars [] = []
    scalars (c : cs) =
      if c < '\xD800' || c > '\xDFFF' then c : scalars cs else '\xFFFD' : scalars cs

unpack :: Text -> String
unpack (Text cs) = Slice.toList cs

empty :: Text
empty = mempty

null :: Text -> Bool
null (Text cs) = Slice.null cs

length :: Text -> Int
length (Text cs) = Slice.length cs

compareLength :: Text -> Int -> Ordering
compareLength text = compare (length text)

index :: Text -> Int -> Char
index (Text cs) i
  | i < 0 = streamError "index" "Negative index"
  | i >= Slice.length cs = streamError "index" "Index too large"
  | otherwise = Slice.at cs i

head, last :: Text -> Char
head text = if null text then streamError "head" "Empty stream" else index text 0
last text = if null text then emptyInput "last" else index text (length text - 1)

tail, init :: Text -> Text
tail text = if null text then emptyInput "tail" else drop 1 text
init text = if null text then emptyInput "init" else dropEnd 1 text

uncons :: Text -> Maybe (Char, Text)
uncons text@(Text cs)
  | null text = Nothing
  | otherwise = let { !c = Slice.at cs 0; !rest = drop 1 text } in Just (c, rest)

unsnoc :: Text -> Maybe (Text, Char)
unsnoc text = if null text then Nothing else Just (init text, last text)

take, drop, takeEnd, dropEnd :: Int -> Text -> Text
take n (Text cs) = Text (Slice.take n cs)
drop n (Text cs) = Text (Slice.drop n cs)
takeEnd n text = drop (length text - max 0 n) text
dropEnd n text = take (length text - max 0 n) text

splitAt :: Int -> Text -> (Text, Text)
splitAt n (Text cs) = both (Slice.splitAt n cs)

span, break :: (Char -> Bool) -> Text -> (Text, Text)
span test (Text cs) = both (Slice.span test cs)
break test (Text cs) = both (Slice.break test cs)

takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround :: (Char -> Bool) -> Text -> Text
takeWhile test (Text cs) = Text (Slice.takeWhile test cs)
dropWhile test (Text cs) = Text (Slice.dropWhile test cs)
takeWhileEnd test text@(Text cs) = takeEnd (Slice.trailing test cs) text
dropWhileEnd test text@(Text cs) = dropEnd (Slice.trailing test cs) text
dropAround test = dropWhile test . dropWhileEnd test

strip, stripStart, stripEnd :: Text -> Text
strip = dropAround isSpace
stripStart = dropWhile isSpace
stripEnd = dropWhileEnd isSpace

inits, tails :: Text -> [Text]
inits text = [take n text | n <- [0 .. length text]]
tails text = [drop n text | n <- [0 .. length text]]

chunksOf :: Int -> Text -> [Text]
chunksOf n text = if n <= 0 || null text then [] else take n text : chunksOf n (drop n text)
