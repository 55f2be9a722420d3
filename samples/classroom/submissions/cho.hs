module Runs (runs) where

import Data.List (nub)

runs :: Eq a => [a] -> [(a, Int)]
runs xs = [(x, length (filter (== x) xs)) | x <- nub xs]
