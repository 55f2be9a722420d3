module Mean where

mean :: [Int] -> Int
mean xs = total xs `div` count xs
  where
    count [] = 0
    count (_ : rest) = 1 + count rest

total :: [Int] -> Int
total = foldl (\sofar x -> sofar + x) 0
