-- | A hash map is an ordered map from each hash to the entries that have it.
module Hfl.HashMap.Buckets (HashMap (..), Bucket (..), entries, find, change, transform, merge) where

import Data.Hashable (Hashable (..))
import Data.Map.Strict (Map)
import Data.Map.Strict qualified as Map

-- | No bucket is empty.
newtype HashMap k a = HashMap (Map Int (Bucket k a))
  deriving (Functor, Foldable, Traversable)

data Bucket k a = End | Entry !k a !(Bucket k a)
  deriving (Functor, Foldable, Traversable)

occupied :: Bucket k a -> Maybe (Bucket k a)
occupied End = Nothing
occupied bucket = Just bucket

entries :: Bucket k a -> [(k, a)] -> [(k, a)]
entries End later = later
entries (Entry k x rest) later = (k, x) : entries rest later

findIn :: Eq k => k -> Bucket k a -> Maybe a
findIn _ End = Nothing
findIn key (Entry k x rest) = if key == k then Just x else findIn key rest

changeIn :: Eq k => (Maybe a -> Maybe a) -> k -> Bucket k a -> Bucket k a
changeIn f key End = maybe End (\x -> Entry key x End) (f Nothing)
changeIn f key (Entry k x rest)
  | key == k = maybe rest (\y -> Entry k y rest) (f (Just x))
  | otherwise = Entry k x (changeIn f key rest)

find :: Hashable k => k -> HashMap k a -> Maybe a
find key (HashMap buckets) = Map.lookup (hash key) buckets >>= findIn key

-- | Adds, replaces or removes the entry at a key.
change :: Hashable k => (Maybe a -> Maybe a) -> k -> HashMap k a -> HashMap k a
change f key (HashMap buckets) = HashMap (Map.alter (\bucket -> occupied (changeIn f key (maybe End id bucket))) (hash key) buckets)

-- | Replaces or removes every entry.
transform :: (k -> a -> Maybe b) -> HashMap k a -> HashMap k b
transform f (HashMap buckets) = HashMap (Map.mapMaybe (occupied . go) buckets)
  where
    go End = End
    go (Entry k x rest) = maybe id (Entry k) (f k x) (go rest)

-- | The entries of both maps. The function decides a key that they share.
merge :: Eq k => (k -> a -> a -> Maybe a) -> HashMap k a -> HashMap k a -> HashMap k a
merge both (HashMap first) (HashMap second) = HashMap (Map.mergeWithKey (\_ a b -> occupied (go a b)) id id first second)
  where
    go bucket End = bucket
    go bucket (Entry k y rest) = go (changeIn (maybe (Just y) (\x -> both k x y)) k bucket) rest
