-- | Dropping repeats from a list in O(n log n).
module Data.Containers.ListUtils (nubOrd, nubOrdOn, nubInt, nubIntOn) where

import Data.Set qualified as Set

nubOrd :: Ord a => [a] -> [a]
nubOrd = nubOrdOn id

nubOrdOn :: Ord b => (a -> b) -> [a] -> [a]
nubOrdOn f = go Set.empty
  where
    go _ [] = []
    go seen (x : xs)
      | key `Set.member` seen = go seen xs
      | otherwise = x : go (Set.insert key seen) xs
      where
        key = f x

nubInt :: [Int] -> [Int]
nubInt = nubOrd

nubIntOn :: (a -> Int) -> [a] -> [a]
nubIntOn = nubOrdOn
