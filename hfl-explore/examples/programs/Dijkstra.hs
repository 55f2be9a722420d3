module Dijkstra (Town (..), distances) where

data Town = A | B | C | D | E
  deriving (Eq, Show)

-- | The distance from A to each town that one-way roads reach, nearest first.
distances :: [(Town, Town, Int)] -> [(Town, Int)]
distances roads = visit [] [(A, 0)]
  where
    visit _ [] = []
    visit done ((town, far) : queue)
      | town `elem` done = visit done queue
      | otherwise = (town, far) : visit (town : done) (relax town far roads queue)

relax :: Town -> Int -> [(Town, Town, Int)] -> [(Town, Int)] -> [(Town, Int)]
relax _ _ [] queue = queue
relax town far ((from, to, long) : roads) queue
  | from == town = relax town far roads (enqueue (to, far + abs long) queue)
  | otherwise = relax town far roads queue

enqueue :: (Town, Int) -> [(Town, Int)] -> [(Town, Int)]
enqueue entry [] = [entry]
enqueue entry (first : rest)
  | snd entry < snd first = entry : first : rest
  | otherwise = first : enqueue entry rest
