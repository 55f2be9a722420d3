-- | Data.Set and Data.Map with a derived Ord: Conway's Life on an endless board.
module Main (main) where

import qualified Data.Map as Map
import Data.Set (Set)
import qualified Data.Set as Set

data Cell = Cell Int Int deriving (Eq, Ord, Show)

around :: Cell -> [Cell]
around (Cell x y) =
  [Cell (x + dx) (y + dy) | dx <- [-1, 0, 1], dy <- [-1, 0, 1], (dx, dy) /= (0, 0)]

generation :: Set Cell -> Set Cell
generation alive = Map.keysSet (Map.filterWithKey lives crowding)
  where
    crowding = Map.fromListWith (+) [(cell, 1 :: Int) | cell <- concatMap around (Set.toList alive)]
    lives cell n = n == 3 || n == 2 && cell `Set.member` alive

main :: IO ()
main = print (Set.size final, Set.findMin final)
  where
    final =
      iterate generation (Set.fromList [Cell 1 0, Cell 2 0, Cell 0 1, Cell 1 1, Cell 1 2]) !! 550
