-- | Leftmost, longest matches. Following every place at once takes polynomial time for any pattern.
module Hfl.Regex.Match (matches) where

import Data.Array (Array, listArray, (//))
import Data.IntSet (IntSet)
import Data.IntSet qualified as Places
import Data.List (find)
import Hfl.Array.Slice (Slice)
import Hfl.Array.Slice qualified as Slice
import Hfl.Regex.Syntax

-- | The offset and length of each match and of each of its groups, given how many groups there are.
matches :: Pattern -> Int -> String -> [Array Int (Int, Int)]
matches whole groups string = from 0
  where
    text = Slice.fromList string
    from start
      | start > Slice.length text = []
      | end : _ <- longestFirst text whole start = found start end : from (max end (start + 1))
      | otherwise = from (start + 1)
    found start end = listArray (0, groups) ((start, end - start) : repeat (-1, 0)) // if groups > 0 then captures text whole start end else []

longestFirst :: Slice Char -> Pattern -> Int -> [Int]
longestFirst text part = Places.toDescList . advance text part . Places.singleton

-- | Where a pattern can end, if it starts at one of some places.
advance :: Slice Char -> Pattern -> IntSet -> IntSet
advance text = go
  where
    charAt i = if i >= 0 && i < Slice.length text then Just (Slice.at text i) else Nothing
    go part places
      | Places.null places = places
      | otherwise = case part of
          One test -> Places.mapMonotonic (+ 1) (Places.filter (any test . charAt) places)
          Anchor test -> Places.filter (\i -> test (charAt (i - 1)) (charAt i)) places
          Sequence parts -> foldl (flip go) places parts
          Choice parts -> Places.unions (map (`go` places) parts)
          Group _ inner -> go inner places
          Repeat 0 most inner -> spread most inner places places
          Repeat least most inner -> go (Repeat (least - 1) (pred <$> most) inner) (go inner places)
    spread most inner reached newest
      | most == Just 0 || Places.null newest = reached
      | otherwise = let new = go inner newest Places.\\ reached in spread (pred <$> most) inner (Places.union reached new) new

-- | What the groups hold when a pattern spans a stretch. Each part, from the left, takes all that it can.
captures :: Slice Char -> Pattern -> Int -> Int -> [(Int, (Int, Int))]
captures text whole start end = case whole of
  Group number inner -> (number, (start, end - start)) : captures text inner start end
  Choice parts -> concatMap (\part -> captures text part start end) (find (`spansFrom` start) parts)
  Sequence (first : others) | middle : _ <- cuts first (Sequence others) -> captures text first start middle ++ captures text (Sequence others) middle end
  Repeat least most inner
    | most /= Just 0, middle : _ <- cuts inner rest ->
        if middle == end && least <= 1 then captures text inner start end else captures text rest middle end
    where
      rest = Repeat (max 0 (least - 1)) (pred <$> most) inner
  _ -> []
  where
    spansFrom part place = end `Places.member` advance text part (Places.singleton place)
    cuts first rest = filter (rest `spansFrom`) (dropWhile (> end) (longestFirst text first start))
