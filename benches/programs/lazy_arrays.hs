-- | Dynamic programming in arrays that refer to themselves.
module Main (main) where

import Data.Array

editDistance :: Eq a => [a] -> [a] -> Int
editDistance xs ys = table ! (m, n)
  where
    (m, n) = (length xs, length ys)
    (as, bs) = (listArray (1, m) xs, listArray (1, n) ys)
    table = array ((0, 0), (m, n)) [((i, j), cell i j) | i <- [0 .. m], j <- [0 .. n]]
    cell i 0 = i
    cell 0 j = j
    cell i j
      | as ! i == bs ! j = table ! (i - 1, j - 1)
      | otherwise = 1 + minimum [table ! (i - 1, j), table ! (i, j - 1), table ! (i - 1, j - 1)]

knapsack :: [(Int, Int)] -> Int -> Int
knapsack items capacity = best ! capacity
  where
    best = listArray (0, capacity) (map fill [0 .. capacity])
    fill room =
      maximum (0 : [value + best ! (room - weight) | (weight, value) <- items, weight <= room])

main :: IO ()
main = do
  print (editDistance (take 900 (cycle "intention")) (take 900 (cycle "execution plan")))
  print (knapsack [(w, w * w `mod` 97 + w) | w <- [11 .. 50]] 30000)
