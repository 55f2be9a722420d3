module Halves where

halves :: [a] -> [a]
halves [] = ([], [])
halves (x : rest) = let (left, right) = halves rest in (x : right, left)

firstHalf :: [a] -> [a]
firstHalf = fst . halves
