{-# LANGUAGE TypeFamilies #-}

-- | Types that convert to and from lists, and SQL-like list functions.
module GHC.Exts (IsList (..), IsString (..), Down (..), Constraint, module Hfl.Unboxed, coerce, Coercible, lazy, inline, oneShot, build, augment, sortWith, groupWith, the) where

import Data.Function (on)
import Data.Kind (Constraint)
import Data.List (groupBy, sortBy)
import Data.List.NonEmpty (NonEmpty)
import Data.List.NonEmpty qualified as NonEmpty
import Data.Ord (Down (..), comparing)
import Data.String (IsString (..))
import Hfl.Base.Builtin (Coercible, coerce)
import Hfl.Unboxed

class IsList l where
  type Item l
  fromList :: [Item l] -> l
  fromListN :: Int -> [Item l] -> l
  fromListN _ = fromList
  toList :: l -> [Item l]

instance IsList [a] where
  type Item [a] = a
  fromList = id
  toList = id

instance IsList (NonEmpty a) where
  type Item (NonEmpty a) = a
  fromList = NonEmpty.fromList
  toList = NonEmpty.toList

sortWith :: Ord b => (a -> b) -> [a] -> [a]
sortWith key = sortBy (comparing key)

groupWith :: Ord b => (a -> b) -> [a] -> [[a]]
groupWith key = groupBy ((==) `on` key) . sortWith key

the :: Eq a => [a] -> a
the [] = errorWithoutStackTrace "GHC.Exts.the: empty list"
the (x : xs) = if all (== x) xs then x else errorWithoutStackTrace "GHC.Exts.the: non-identical elements"

lazy, inline :: a -> a
lazy x = x
inline x = x

oneShot :: (a -> b) -> a -> b
oneShot f = f

build :: (forall b. (a -> b -> b) -> b -> b) -> [a]
build produce = produce (:) []

augment :: (forall b. (a -> b -> b) -> b -> b) -> [a] -> [a]
augment produce = produce (:)
