module Statistics (median, modes, variance, movingAverage) where

import Data.List (sort, tails)
import qualified Data.Map as Map

mean :: [Double] -> Double
mean xs = sum xs / fromIntegral (length xs)

median :: [Double] -> Maybe Double
median [] = Nothing
median xs
  | odd n = Just (sorted !! half)
  | otherwise = Just (mean [sorted !! (half - 1), sorted !! half])
  where
    sorted = sort xs
    n = length xs
    half = n `div` 2

modes :: [Int] -> [Int]
modes xs = Map.keys (Map.filter (== most) counts)
  where
    counts = Map.fromListWith (+) [(x, 1 :: Int) | x <- xs]
    most = maximum (Map.elems counts)

variance :: [Double] -> Double
variance xs = mean [(x - centre) ^ 2 | x <- xs]
  where centre = mean xs

movingAverage :: Int -> [Double] -> [Double]
movingAverage n =
  map mean
    . filter ((== n) . length)
    . map (take n)
    . tails
