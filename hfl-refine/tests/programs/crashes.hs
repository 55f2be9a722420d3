-- With no annotation at all.
module Crashes (ratio, guarded, first, reached, partial, roots, radius, viaHelper, pair) where

ratio, guarded :: Int -> Int -> Int
ratio a b = a `div` b -- fails
guarded a b = if b /= 0 && a `mod` b == 0 then a `quot` b else 0

first :: [Int] -> Int
first xs
  | null xs = head xs -- fails
  | otherwise = head xs + last xs + xs !! (length xs - 1)

reached :: Int -> Int
reached n
  | n > 0 = n
  | n < 0 = error "negative" -- fails
  | n == 0 = 0
  | otherwise = error "never"

partial :: Maybe a -> a
partial (Just x) = x -- fails

roots :: Double -> Int -> Double
roots x n = sqrt (abs x) + log (exp x) + x ^ abs n
  + sqrt x -- fails
  + x ^ n -- fails

data Shape = Circle { across :: Int } | Dot

radius :: Shape -> Int
radius shape@(Circle _) = across shape
radius shape = across shape -- fails

helper :: Int -> Int
helper n = 100 `div` n

viaHelper :: Int -> Int
viaHelper n = helper (abs n + 1)

pair :: Int -> Int
pair n = let (a, b) = (n, n + 1) in 1 `div` (b - a)

instance Show Shape where
  show Dot = "." -- fails
