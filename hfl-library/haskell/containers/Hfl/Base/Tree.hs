-- | The weight-balanced tree under every map and set, and the natives that keep it in balance.
--
-- Natives evaluate their arguments, so an entry reaches them as a tree of one.
module Hfl.Base.Tree
  ( Map (..), seek, insertEntry, replaceEntry, deleteEntry, joinAround, append
  ) where

data Map k a = Leaf | Node !Int !k a !(Map k a) !(Map k a)

-- | Looks for a key of a structural order, stopping early at a thunk. Gives whether it arrived, the
-- count plus the entries passed on the left, and the subtree where it stopped.
foreign import prim "treeSeek" seek :: k -> Int -> Map k a -> (Bool, Int, Map k a)

-- | These three take an index that is in range, then any new entry, then the tree.
foreign import prim "treeInsert" insertEntry :: Int -> Map k a -> Map k a -> Map k a
foreign import prim "treeReplace" replaceEntry :: Int -> Map k a -> Map k a -> Map k a
foreign import prim "treeDelete" deleteEntry :: Int -> Map k a -> Map k a

-- | Puts an entry between two trees of any sizes.
foreign import prim "treeJoin" joinAround :: Map k a -> Map k a -> Map k a -> Map k a

-- | Puts one tree after another.
foreign import prim "treeAppend" append :: Map k a -> Map k a -> Map k a
