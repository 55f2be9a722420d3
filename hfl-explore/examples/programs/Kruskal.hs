module Kruskal (Town (..), spanningForest) where

import Data.List (sort)

data Town = A | B | C | D | E
  deriving (Eq, Ord, Show)

spanningForest :: [(Int, Town, Town)] -> [(Int, Town, Town)]
spanningForest roads = choose [] (sort roads)

-- | Takes each town's parent in the union-find forest.
choose :: [(Town, Town)] -> [(Int, Town, Town)] -> [(Int, Town, Town)]
choose _ [] = []
choose parents (road@(_, from, to) : roads)
  | left == right = choose parents roads
  | otherwise = road : choose ((left, right) : parents) roads
  where
    left = root parents from
    right = root parents to

root :: [(Town, Town)] -> Town -> Town
root parents town = follow (parent town parents)
  where
    follow Nothing = town
    follow (Just above) = root parents above

parent :: Town -> [(Town, Town)] -> Maybe Town
parent _ [] = Nothing
parent town ((child, above) : others)
  | child == town = Just above
  | otherwise = parent town others
