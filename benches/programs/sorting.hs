-- | The library's sorts beside a learner's own.
module Main (main) where

import Data.List (group, sort, sortBy, sortOn)
import Data.Ord (comparing)

quicksort :: Ord a => [a] -> [a]
quicksort [] = []
quicksort (pivot : rest) =
  quicksort [x | x <- rest, x < pivot] ++ [pivot] ++ quicksort [x | x <- rest, x >= pivot]

mergesort :: Ord a => [a] -> [a]
mergesort [] = []
mergesort [x] = [x]
mergesort xs = merge (mergesort front) (mergesort back)
  where
    (front, back) = splitAt (length xs `div` 2) xs
    merge [] bs = bs
    merge as [] = as
    merge (a : as) (b : bs)
      | a <= b = a : merge as (b : bs)
      | otherwise = b : merge (a : as) bs

numbers :: Int -> [Int]
numbers n = take n (map (`mod` 100000) (iterate (\x -> x * 16807 `mod` 2147483647) 42))

main :: IO ()
main = do
  print (length (group (sort (numbers 350000))))
  print (last (sortOn show (numbers 90000)))
  print (last (sortBy (comparing snd <> flip compare) [n `divMod` 100 | n <- numbers 90000]))
  print (quicksort (numbers 60000) == mergesort (numbers 60000))
