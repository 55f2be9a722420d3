module Quartiles (spread) where

import Data.List (sort)

-- | The distance between the medians of the upper and the lower half.
spread :: [Double] -> Double
spread marks = median (upperHalf sorted) - median (lowerHalf sorted)
  where
    sorted = sort marks

lowerHalf, upperHalf :: [a] -> [a]
lowerHalf xs = take (length xs `div` 2) xs
upperHalf xs = drop ((length xs + 1) `div` 2) xs

median :: [Double] -> Double
median xs
  | odd (length xs) = xs !! middle
  | otherwise = (xs !! (middle - 1) + xs !! middle) / 2
  where
    middle = length xs `div` 2
