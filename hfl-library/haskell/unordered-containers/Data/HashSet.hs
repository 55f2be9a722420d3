{-# LANGUAGE TypeFamilies #-}

-- | Sets of hashable values.
module Data.HashSet
  ( HashSet, empty, singleton, null, size, member, insert, delete, union, unions, difference, intersection
  , isSubsetOf, map, filter, foldr, foldl', toList, fromList, toMap, fromMap
  ) where

import Control.DeepSeq (NFData)
import Data.Hashable (Hashable)
import Data.List qualified as List
import GHC.Exts qualified as Exts
import Hfl.HashMap.Buckets (HashMap, change)
import Hfl.HashMap.Common qualified as Map
import Hfl.HashMap.Instances ()
import Hfl.Map.Instances (readsFromList, showsFromList)
import Prelude hiding (filter, foldl', foldr, map, null)

newtype HashSet a = HashSet {toMap :: HashMap a ()}
  deriving (Eq, Ord, Semigroup, Monoid, NFData, Hashable)

instance Show a => Show (HashSet a) where
  showsPrec precedence = showsFromList precedence . toList

instance (Hashable a, Read a) => Read (HashSet a) where
  readsPrec = readsFromList fromList

instance Foldable HashSet where
  foldr = foldr

instance Hashable a => Exts.IsList (HashSet a) where
  type Item (HashSet a) = a
  fromList = fromList
  toList = toList

fromMap :: HashMap a () -> HashSet a
fromMap = HashSet

empty :: HashSet a
empty = HashSet Map.empty

singleton :: Hashable a => a -> HashSet a
singleton x = insert x empty

null :: HashSet a -> Bool
null = Map.null . toMap

size :: HashSet a -> Int
size = Map.size . toMap

member :: Hashable a => a -> HashSet a -> Bool
member x = Map.member x . toMap

insert, delete :: Hashable a => a -> HashSet a -> HashSet a
insert x = HashSet . change (const (Just ())) x . toMap
delete x = HashSet . Map.delete x . toMap

union :: Eq a => HashSet a -> HashSet a -> HashSet a
union = (<>)

unions :: Eq a => [HashSet a] -> HashSet a
unions = List.foldl' union empty

difference, intersection :: Hashable a => HashSet a -> HashSet a -> HashSet a
difference a b = filter (not . (`member` b)) a
intersection a b = filter (`member` b) a

isSubsetOf :: Hashable a => HashSet a -> HashSet a -> Bool
isSubsetOf part whole = all (`member` whole) (toList part)

map :: Hashable b => (a -> b) -> HashSet a -> HashSet b
map f = HashSet . Map.mapKeys f . toMap

filter :: (a -> Bool) -> HashSet a -> HashSet a
filter test = HashSet . Map.filterWithKey (const . test) . toMap

foldr :: (a -> b -> b) -> b -> HashSet a -> b
foldr f z = List.foldr f z . toList

foldl' :: (b -> a -> b) -> b -> HashSet a -> b
foldl' f z = List.foldl' f z . toList

toList :: HashSet a -> [a]
toList = Map.keys . toMap

fromList :: Hashable a => [a] -> HashSet a
fromList = List.foldl' (flip insert) empty
