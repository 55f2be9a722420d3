module Intervals (merge, covered, gaps) where

import Data.List (sortOn)

type Interval = (Int, Int)

merge :: [Interval] -> [Interval]
merge = go . sortOn fst . filter valid
  where
    valid (lo, hi) = lo <= hi
    go ((a, b) : (c, d) : rest)
      | c <= b + 1 = go ((a, max b d) : rest)
      | otherwise = (a, b) : go ((c, d) : rest)
    go short = short

covered :: [Interval] -> Int
covered intervals = sum [hi - lo + 1 | (lo, hi) <- merge intervals]

gaps :: [Interval] -> [Interval]
gaps intervals = zipWith between merged (drop 1 merged)
  where
    merged = merge intervals
    between (_, end) (start, _) = (end + 1, start - 1)
