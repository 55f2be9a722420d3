module Noughts (State (..), judge) where

import Data.List (transpose)

data State = Won Char | Drawn | Playing | Impossible deriving (Eq, Show)

judge :: [String] -> State
judge board
  | crosses - noughts `notElem` [0, 1] = Impossible
  | wins 'X' && wins 'O' = Impossible
  | wins 'X' = Won 'X'
  | wins 'O' = Won 'O'
  | crosses + noughts == 9 = Drawn
  | otherwise = Playing
  where
    count mark = length (filter (== mark) (concat board))
    crosses = count 'X'
    noughts = count 'O'
    wins mark = any (all (== mark)) (threes board)

threes :: [String] -> [String]
threes board =
  board
    ++ transpose board
    ++ [diagonal board, diagonal (map reverse board)]

diagonal :: [[a]] -> [a]
diagonal rows = zipWith (!!) rows [0 ..]
