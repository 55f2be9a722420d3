module Runs (runs) where

runs :: Eq a => [a] -> [(a, Int)]
runs [] = []
runs (x : xs) = (x, 1 + length same) : runs rest
  where
    same = filter (== x) xs
    rest = filter (/= x) xs
