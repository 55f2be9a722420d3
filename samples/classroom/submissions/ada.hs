module Runs (runs) where

import Data.List (group)

runs :: Eq a => [a] -> [(a, Int)]
runs xs = [(head run, length run) | run <- group xs]
