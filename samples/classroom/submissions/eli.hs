module Runs (runs) where

runs :: Eq a => [a] -> [(a, Int)]
runs [] = []
runs (x : xs) = (x, length (x : takeWhile (== x) xs) : runs (dropWhile (== x) xs)
