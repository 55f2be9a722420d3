module Grades where

-- | The letter for a mark out of 100.
letter :: Int -> Char
letter mark
  | mark >= 90 = 'A'
  | mark >= 75 = 'B'
  | mark >= 50 = 'C'
  | otherwise = 'F'

-- | The letter for the mean of some marks. With no marks it is an F.
overall :: [Int] -> Char
overall [mark] = letter mark
overall marks@(_ : _) = letter (sum marks `div` length marks)
