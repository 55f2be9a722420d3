-- | Finding one text in another, and cutting texts apart.
module Hfl.Text.Search
  ( isPrefixOf, isSuffixOf, isInfixOf, stripPrefix, stripSuffix, commonPrefixes, count, breakOn,
    breakOnEnd, breakOnAll, splitOn, replace, split, lines, words, group, groupBy
  ) where

import Data.Char (isSpace)
import Data.List qualified as List
import Hfl.Array.Slice qualified as Slice
import Hfl.Text.Core
import Prelude hiding
  ( break, drop, dropWhile, head, length, lines, null, span, splitAt, tail, take, words
  )

isPrefixOf, isSuffixOf, isInfixOf :: Text -> Text -> Bool
isPrefixOf part text = part == take (length part) text
isSuffixOf part text = part == takeEnd (length part) text
isInfixOf part text = null part || not (List.null (occurrences "isInfixOf" part text))

stripPrefix, stripSuffix :: Text -> Text -> Maybe Text
stripPrefix part text = if part `isPrefixOf` text then Just (drop (length part) text) else Nothing
stripSuffix part text =
  if part `isSuffixOf` text then Just (dropEnd (length part) text) else Nothing

commonPrefixes :: Text -> Text -> Maybe (Text, Text, Text)
commonPrefixes a b = if n == 0 then Nothing else Just (take n a, drop n a, drop n b)
  where
    n = List.length (List.takeWhile id (List.zipWith (==) (unpack a) (unpack b)))

-- | Where a needle starts, without overlaps, on behalf of the named function.
occurrences :: String -> Text -> Text -> [Int]
occurrences name (Text needle) (Text haystack)
  | Slice.null needle = emptyInput name
  | otherwise = go 0 0
  where
    go !start !matched
      | matched == Slice.length needle = start : go (start + matched) 0
      | start + Slice.length needle > Slice.length haystack = []
      | Slice.at needle matched == Slice.at haystack (start + matched) = go start (matched + 1)
      | otherwise = go (start + 1) 0

count :: Text -> Text -> Int
count needle = List.length . occurrences "count" needle

breakOn, breakOnEnd :: Text -> Text -> (Text, Text)
breakOn needle text = splitAt (List.head (occurrences "breakOn" needle text ++ [length text])) text
breakOnEnd needle text = splitAt (length (snd (breakOn (mirror needle) (mirror text)))) text
  where
    mirror (Text cs) = Text (Slice.reverse cs)

breakOnAll :: Text -> Text -> [(Text, Text)]
breakOnAll needle text = map (`splitAt` text) (occurrences "breakOnAll" needle text)

cutAround :: String -> Text -> Text -> [Text]
cutAround name needle text = go 0 $! occurrences name needle text
  where
    go !from [] = [drop from text]
    go from (at : later) = drop from (take at text) : go (at + length needle) later

splitOn :: Text -> Text -> [Text]
splitOn = cutAround "splitOn"

replace :: Text -> Text -> Text -> Text
replace needle new = mconcat . List.intersperse new . cutAround "replace" needle

split :: (Char -> Bool) -> Text -> [Text]
split separates text = case break separates text of
  (piece, rest) -> piece : if null rest then [] else split separates (drop 1 rest)

lines, words, group :: Text -> [Text]
lines text = if null text then [] else case break (== '\n') text of
  (line, rest) -> line : lines (drop 1 rest)
words = filter (not . null) . split isSpace
group = groupBy (==)

groupBy :: (Char -> Char -> Bool) -> Text -> [Text]
groupBy together text = case uncons text of
  Nothing -> []
  Just (c, rest) ->
    let later = dropWhile (together c) rest in dropEnd (length later) text : groupBy together later
