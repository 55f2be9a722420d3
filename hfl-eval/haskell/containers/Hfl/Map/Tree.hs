-- | The weight-balanced tree under every map and set: its shape, apart from any order on keys.
--
-- A tree's weight is its size plus one. Neither child of a node weighs over three times the other.
module Hfl.Map.Tree
  ( Map (..), Strictness (..), Split (..), empty, singleton, null, size, node, balance, join,
    append, joinMaybe, lookupMin, lookupMax, deleteMin, deleteMax, splitBy, balanced
  ) where

import Prelude hiding (null)

data Map k a = Leaf | Node !Int !k a !(Map k a) !(Map k a)

-- | Whether a value that an operation computes is evaluated before it is stored.
data Strictness = Lazy | Strict

-- | What lies before a place, at it, and after it.
data Split k a = Split !(Map k a) !(Maybe a) !(Map k a)

empty :: Map k a
empty = Leaf

singleton :: k -> a -> Map k a
singleton k x = Node 1 k x Leaf Leaf

null :: Map k a -> Bool
null Leaf = True
null _ = False

size :: Map k a -> Int
size Leaf = 0
size (Node n _ _ _ _) = n

-- | Whether a tree of the first size is too heavy to be the sibling of one of the second.
outweighs :: Int -> Int -> Bool
outweighs n m = n > 3 * m + 2

-- | Makes a node of children that are in balance.
node :: k -> a -> Map k a -> Map k a -> Map k a
node !k x !l !r = Node (size l + size r + 1) k x l r

-- | Makes a node of children that one rotation can bring into balance.
balance :: k -> a -> Map k a -> Map k a -> Map k a
balance !k x !l !r
  | nr `outweighs` nl = rotateLeft k x l r
  | nl `outweighs` nr = rotateRight k x l r
  | otherwise = Node (nl + nr + 1) k x l r
  where
    !nl = size l
    !nr = size r

rotateLeft, rotateRight :: k -> a -> Map k a -> Map k a -> Map k a
rotateLeft k x l Leaf = node k x l Leaf
rotateLeft k x l (Node _ rk rx inner outer) = case inner of
  Node n mk mx a b | n > 2 * size outer -> node mk mx (node k x l a) (node rk rx b outer)
  _ -> node rk rx (node k x l inner) outer
rotateRight k x Leaf r = node k x Leaf r
rotateRight k x (Node _ lk lx outer inner) r = case inner of
  Node n mk mx a b | n > 2 * size outer -> node mk mx (node lk lx outer a) (node k x b r)
  _ -> node lk lx outer (node k x inner r)

-- | Puts an entry between two trees of any sizes.
join :: k -> a -> Map k a -> Map k a -> Map k a
join !k x !l !r
  | Node n rk rx a b <- r, n `outweighs` size l = balance rk rx (join k x l a) b
  | Node n lk lx a b <- l, n `outweighs` size r = balance lk lx a (join k x b r)
  | otherwise = node k x l r

-- | Puts one tree after another.
append :: Map k a -> Map k a -> Map k a
append Leaf r = r
append l r = case lookupMin r of
  Nothing -> l
  Just (k, x) -> join k x l (deleteMin r)

-- | Joins two trees, with an entry between them if there is a value for it.
joinMaybe :: k -> Maybe a -> Map k a -> Map k a -> Map k a
joinMaybe k (Just x) l r = join k x l r
joinMaybe _ Nothing l r = append l r

lookupMin, lookupMax :: Map k a -> Maybe (k, a)
lookupMin Leaf = Nothing
lookupMin (Node _ k x Leaf _) = Just (k, x)
lookupMin (Node _ _ _ l _) = lookupMin l
lookupMax Leaf = Nothing
lookupMax (Node _ k x _ Leaf) = Just (k, x)
lookupMax (Node _ _ _ _ r) = lookupMax r

deleteMin, deleteMax :: Map k a -> Map k a
deleteMin Leaf = Leaf
deleteMin (Node _ _ _ Leaf r) = r
deleteMin (Node _ k x l r) = balance k x (deleteMin l) r
deleteMax Leaf = Leaf
deleteMax (Node _ _ _ l Leaf) = l
deleteMax (Node _ k x l r) = balance k x l (deleteMax r)

-- | Cuts a tree where a probe leads: 'LT' goes left of a key, 'GT' right, and 'EQ' stops at it.
splitBy :: (k -> Ordering) -> Map k a -> Split k a
splitBy _ Leaf = Split Leaf Nothing Leaf
splitBy probe (Node _ k x l r) = case probe k of
  LT -> case splitBy probe l of Split a found b -> Split a found (join k x b r)
  GT -> case splitBy probe r of Split a found b -> Split (join k x l a) found b
  EQ -> Split l (Just x) r

-- | Whether every node is in balance and knows its size.
balanced :: Map k a -> Bool
balanced Leaf = True
balanced (Node n _ _ l r) =
  n == size l + size r + 1
    && not (size l `outweighs` size r || size r `outweighs` size l)
    && balanced l
    && balanced r
