-- | Making a map from a list.
module Hfl.Map.Build
  ( fromDistinctAscList, fromDistinctDescList, fromList, fromListCombining, fromListWith,
    fromListWithKey, fromAscList, fromDescList, fromAscListWith, fromDescListWith,
    fromAscListWithKey, fromDescListWithKey, mapKeys, mapKeysWith, valid
  ) where

import Hfl.Map.Traverse (keys, toList)
import Hfl.Map.Tree
import Hfl.Map.Update

-- | Perfect trees, smallest first, each with the entry that follows it.
data Pending k a = Start | Pending !(Map k a) !k a !(Pending k a)

-- | Adds a tree and the entry after it, carrying as a binary counter does.
push :: Pending k a -> Map k a -> k -> a -> Pending k a
push (Pending l lk lx earlier) !tree k x
  | size l == size tree = push earlier (node lk lx l tree) k x
push pending tree k x = Pending tree k x pending

finish :: Pending k a -> Map k a -> Map k a
finish Start !tree = tree
finish (Pending l k x earlier) tree = finish earlier (join k x l tree)

fromDistinctAscList, fromDistinctDescList :: [(k, a)] -> Map k a
fromDistinctAscList = go Start
  where
    go !pending [] = finish pending Leaf
    go pending ((k, x) : rest) = go (push pending Leaf k x) rest
fromDistinctDescList = fromDistinctAscList . reverse

-- | Takes linear time for as long as the keys ascend.
fromList :: Ord k => [(k, a)] -> Map k a
fromList = ascending Start
  where
    ascending !pending [] = finish pending Leaf
    ascending pending entries@((k, x) : rest) = case pending of
      Pending _ previous _ _ | previous >= k -> unordered (finish pending Leaf) entries
      _ -> ascending (push pending Leaf k x) rest
    unordered !m [] = m
    unordered m ((k, x) : rest) = unordered (insert k x m) rest

fromListCombining :: Ord k => Strictness -> (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromListCombining strictness f = go Leaf
  where
    go !m [] = m
    go m ((k, x) : rest) = go (insertCombining strictness (\new old -> f k new old) k x m) rest

fromListWith :: Ord k => (a -> a -> a) -> [(k, a)] -> Map k a
fromListWith f = fromListCombining Lazy (\_ new old -> f new old)

fromListWithKey :: Ord k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromListWithKey = fromListCombining Lazy

-- | Combines neighbours that have the same key.
collapse :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> [(k, a)]
collapse f ((k, old) : (k', new) : rest) | k == k' = collapse f ((k', f k' new old) : rest)
collapse f (entry : rest) = entry : collapse f rest
collapse _ [] = []

fromAscList, fromDescList :: Eq k => [(k, a)] -> Map k a
fromAscList = fromAscListWith const
fromDescList = fromDescListWith const

fromAscListWith, fromDescListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWith f = fromAscListWithKey (const f)
fromDescListWith f = fromDescListWithKey (const f)

fromAscListWithKey, fromDescListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWithKey f = fromDistinctAscList . collapse f
fromDescListWithKey f = fromDistinctDescList . collapse f

mapKeys :: Ord k' => (k -> k') -> Map k a -> Map k' a
mapKeys f m = fromList [(f k, x) | (k, x) <- toList m]

mapKeysWith :: Ord k' => (a -> a -> a) -> (k -> k') -> Map k a -> Map k' a
mapKeysWith combine f m = fromListWith combine [(f k, x) | (k, x) <- toList m]

valid :: Ord k => Map k a -> Bool
valid m = balanced m && and (zipWith (<) (keys m) (drop 1 (keys m)))
