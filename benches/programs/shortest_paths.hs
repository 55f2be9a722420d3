-- | Data.Map, Data.Set and Data.Sequence: Dijkstra's and breadth-first search on a grid.
module Main (main) where

import Data.List (foldl')
import qualified Data.Map.Strict as Map
import Data.Sequence (ViewL (..), (|>))
import qualified Data.Sequence as Seq
import qualified Data.Set as Set

type Point = (Int, Int)
type Grid = Map.Map Point Int

grid :: Int -> Grid
grid n =
  Map.fromList [((x, y), 1 + (x * x + 3 * x * y + 7 * y) `mod` 9) | x <- [0 .. n], y <- [0 .. n]]

neighbours :: Grid -> Point -> [(Point, Int)]
neighbours costs (x, y) =
  [(p, cost) | p <- adjacent, Just cost <- [Map.lookup p costs]]
  where
    adjacent = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]

dijkstra :: Grid -> Point -> Map.Map Point Int
dijkstra costs start = go (Set.singleton (0, start)) Map.empty
  where
    go frontier settled = case Set.minView frontier of
      Nothing -> settled
      Just ((distance, point), rest)
        | point `Map.member` settled -> go rest settled
        | otherwise ->
            let open = filter ((`Map.notMember` settled) . fst) (neighbours costs point)
                onward = [(distance + cost, p) | (p, cost) <- open]
             in go (foldr Set.insert rest onward) (Map.insert point distance settled)

reachable :: Grid -> Point -> Set.Set Point
reachable costs start = go (Seq.singleton start) (Set.singleton start)
  where
    go queue seen = case Seq.viewl queue of
      EmptyL -> seen
      point :< rest ->
        let new = [p | (p, cost) <- neighbours costs point, cost < 9, p `Set.notMember` seen]
         in go (foldl' (|>) rest new) (foldr Set.insert seen new)

main :: IO ()
main = do
  let costs = grid 340
  print (Map.findMax (dijkstra costs (0, 0)))
  print (Set.size (reachable costs (0, 0)))
