-- | The shape of a map, and the search for a key's place in it.
module Hfl.Map.Tree
  ( Map (..), Strictness (..), Split (..), Place (..), append, empty, singleton, null, size, node,
    join, joinMaybe, locate, lookupMin, lookupMax, deleteMin, deleteMax, splitBy,
    balanced
  ) where

import Hfl.Base.Ord (isStructural)
import Hfl.Base.Tree
import Prelude hiding (null)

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

-- | Makes a node of children that are in balance.
node :: k -> a -> Map k a -> Map k a -> Map k a
node !k x !l !r = Node (size l + size r + 1) k x l r

-- | Puts an entry between two trees of any sizes.
join :: k -> a -> Map k a -> Map k a -> Map k a
join !k x !l !r
  | l `outweighs` r || r `outweighs` l = joinAround l (singleton k x) r
  | otherwise = node k x l r

outweighs :: Map k a -> Map k a -> Bool
outweighs tree sibling = size tree > 3 * size sibling + 2

-- | Joins two trees, with an entry between them if there is a value for it.
joinMaybe :: k -> Maybe a -> Map k a -> Map k a -> Map k a
joinMaybe k (Just x) l r = join k x l r
joinMaybe _ Nothing l r = append l r

-- | Finds the subtree that has a key at its root, or the 'Leaf' where the key belongs.
locate :: Ord k => k -> Map k a -> Place k a
locate !key m = descend key 0 m

-- | How many entries come before a subtree, and the subtree.
data Place k a = Place !Int !(Map k a)

-- | The native goes as far as it can, and Haskell takes each step that needs evaluation.
descend :: forall k a. Ord k => k -> Int -> Map k a -> Place k a
descend key !before tree
  | isStructural @k = case seek key before tree of
      (arrived, passed, subtree) ->
        if arrived then Place passed subtree else step key passed subtree
  | otherwise = step key before tree

step :: Ord k => k -> Int -> Map k a -> Place k a
step _ !before Leaf = Place before Leaf
step key before tree@(Node n k _ l r) = case compare key k of
  LT -> descend key before l
  GT -> descend key (before + n - size r) r
  EQ -> Place before tree

lookupMin, lookupMax :: Map k a -> Maybe (k, a)
lookupMin Leaf = Nothing
lookupMin (Node _ k x Leaf _) = Just (k, x)
lookupMin (Node _ _ _ l _) = lookupMin l
lookupMax Leaf = Nothing
lookupMax (Node _ k x _ Leaf) = Just (k, x)
lookupMax (Node _ _ _ _ r) = lookupMax r

deleteMin, deleteMax :: Map k a -> Map k a
deleteMin m = if null m then m else deleteEntry 0 m
deleteMax m = if null m then m else deleteEntry (size m - 1) m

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
  n == size l + size r + 1 && not (l `outweighs` r || r `outweighs` l) && balanced l && balanced r
