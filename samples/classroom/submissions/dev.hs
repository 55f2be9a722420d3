module Runs (runs) where

runs :: Eq a => [a] -> [(a, Int)]
runs [] = []
runs (x : xs) = count 1 xs
  where
    count n (y : ys)
      | y == x = count n (y : ys)
    count n ys = (x, n) : runs ys
