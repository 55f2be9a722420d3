module Heapsort (heapsort) where

-- | A pairing heap.
data Heap = Empty | Heap Int [Heap]

heapsort :: [Int] -> [Int]
heapsort numbers = drain (foldr (\x -> merge (Heap x [])) Empty numbers)

merge :: Heap -> Heap -> Heap
merge Empty heap = heap
merge heap Empty = heap
merge left@(Heap x xs) right@(Heap y ys)
  | x <= y = Heap x (right : xs)
  | otherwise = Heap y (left : ys)

mergePairs :: [Heap] -> Heap
mergePairs [] = Empty
mergePairs [heap] = heap
mergePairs (a : b : rest) = merge (merge a b) (mergePairs rest)

drain :: Heap -> [Int]
drain Empty = []
drain (Heap x children) = x : drain (mergePairs children)
