module Average where

average :: [Double] -> Double
average values = sum values / count
  where
    -- The list is never empty.
    count = size
    size = length values
