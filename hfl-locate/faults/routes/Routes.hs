module Routes (hops, reachable) where

import qualified Data.Map as Map
import qualified Data.Set as Set

type Road = (Char, Char)

neighbours :: [Road] -> Map.Map Char [Char]
neighbours roads = Map.fromListWith (++) (concatMap both roads)
  where both (a, b) = [(a, [b]), (b, [a])]

layers :: [Road] -> Char -> [[Char]]
layers roads start = go (Set.singleton start) [start]
  where
    table = neighbours roads
    go _ [] = []
    go seen frontier = frontier : go (Set.union seen next) (Set.toList next)
      where
        around = concatMap (\town -> Map.findWithDefault [] town table) frontier
        next = Set.fromList around `Set.difference` seen

hops :: [Road] -> Char -> Char -> Maybe Int
hops roads from to = lookup True (zip (map (to `elem`) (layers roads from)) [0 ..])

reachable :: [Road] -> Char -> [Char]
reachable roads = Set.toList . Set.fromList . concat . layers roads
