module Knapsack (Item (..), bestValue, greedy) where

import Data.Array
import Data.List (sortOn)

data Item = Item {weight :: Int, worth :: Int} deriving (Eq, Show)

bestValue :: Int -> [Item] -> Int
bestValue capacity items = table ! (count, capacity)
  where
    count = length items
    table = listArray ((0, 0), (count, capacity))
      [best i room | i <- [0 .. count], room <- [0 .. capacity]]
    best 0 _ = 0
    best i room
      | weight item > room = without
      | otherwise = max without with
      where
        item = items !! (i - 1)
        without = table ! (i - 1, room)
        with = worth item + table ! (i - 1, room - weight item)

greedy :: Int -> [Item] -> [Item]
greedy capacity = pack capacity . reverse . sortOn density
  where
    density item = fromIntegral (worth item) / fromIntegral (weight item) :: Double
    pack _ [] = []
    pack room (item : rest)
      | weight item <= room = item : pack (room - weight item) rest
      | otherwise = pack room rest
