module Median where

-- | The middle one of three values.
median :: Ord a => a -> a -> a -> a
median a b c
  | a > b = median b a c
  | c < a = b
  | c < b = c
  | otherwise = b
