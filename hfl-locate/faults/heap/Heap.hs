module Heap (heapSort, smallest, size, fromList) where

data Heap a = Empty | Node Int a (Heap a) (Heap a)

rank :: Heap a -> Int
rank Empty = 0
rank (Node r _ _ _) = r

node :: a -> Heap a -> Heap a -> Heap a
node x a b
  | rank a >= rank b = Node (rank b + 1) x a b
  | otherwise = Node (rank a + 1) x b a

meld :: Ord a => Heap a -> Heap a -> Heap a
meld Empty h = h
meld h Empty = h
meld left@(Node _ x a b) right@(Node _ y c d)
  | x <= y = node x a (meld b right)
  | otherwise = node y c (meld left d)

fromList :: Ord a => [a] -> Heap a
fromList = foldr (\x -> meld (node x Empty Empty)) Empty

size :: Heap a -> Int
size Empty = 0
size (Node _ _ a b) = 1 + size a + size b

drain :: Ord a => Heap a -> [a]
drain Empty = []
drain (Node _ x a b) = x : drain (meld a b)

heapSort :: Ord a => [a] -> [a]
heapSort = drain . fromList

smallest :: Ord a => Int -> [a] -> [a]
smallest k = take k . heapSort
