module MatrixChain (cheapest) where

import Data.Array

-- | The fewest multiplications for a product of matrices whose sides are given in order.
cheapest :: [Int] -> Int
cheapest [] = 0
cheapest [_] = 0
cheapest sides = costs ! (1, count)
  where
    count = length sides - 1
    side = listArray (0, count) (map abs sides)
    costs = listArray ((1, 1), (count, count)) [cost i j | i <- [1 .. count], j <- [1 .. count]]
    cost i j
      | i >= j = 0
      | otherwise = least (splits i j i)
    splits i j k
      | k >= j = []
      | otherwise = costs ! (i, k) + costs ! (k + 1, j) + side ! (i - 1) * side ! k * side ! j : splits i j (k + 1)

least :: [Int] -> Int
least [only] = only
least (first : rest) = min first (least rest)
