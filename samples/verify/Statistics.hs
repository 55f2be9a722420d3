module Statistics (mean, spread) where

{-@ mean :: {v:[Int] | len v > 0} -> Int @-}
mean :: [Int] -> Int
mean xs = sum xs `div` length xs

-- | How far the numbers lie from their mean, on average.
spread :: [Int] -> Int
spread xs = mean (map (distance (mean xs)) xs)

{-@ distance :: Int -> Int -> Nat @-}
distance :: Int -> Int -> Int
distance a b
  | a >= b = a - b
  | otherwise = b - a
