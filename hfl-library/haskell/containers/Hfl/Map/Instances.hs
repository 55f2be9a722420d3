{-# LANGUAGE TypeFamilies #-}

-- | The instances of maps, and the printed form that all containers share.
module Hfl.Map.Instances (showsFromList, readsFromList) where

import Control.DeepSeq (NFData (..))
import Data.Foldable qualified as Foldable
import GHC.Exts qualified as Exts
import Hfl.Base.Foldable (elementsBy)
import Hfl.Base.Monoid (Semigroup (..), stimesIdempotentMonoid)
import Hfl.Map.Build (fromList)
import Hfl.Map.Combine (union, unions)
import Hfl.Map.Traverse qualified as Map
import Hfl.Map.Tree (Map (..))
import Hfl.Map.Tree qualified as Map

showsFromList :: Show a => Int -> [a] -> ShowS
showsFromList precedence xs = showParen (precedence > 10) (showString "fromList " . shows xs)

readsFromList :: Read a => ([a] -> container) -> Int -> ReadS container
readsFromList build precedence = readParen (precedence > 10) $ \text ->
  [(build xs, rest) | ("fromList", list) <- lex text, (xs, rest) <- readsPrec 11 list]

instance (Eq k, Eq a) => Eq (Map k a) where
  m == m' = Map.size m == Map.size m' && Map.toList m == Map.toList m'

instance (Ord k, Ord a) => Ord (Map k a) where
  compare m m' = compare (Map.toList m) (Map.toList m')

instance (Show k, Show a) => Show (Map k a) where
  showsPrec precedence = showsFromList precedence . Map.toList

instance (Ord k, Read k, Read a) => Read (Map k a) where
  readsPrec = readsFromList fromList

instance Ord k => Semigroup (Map k a) where
  (<>) = union
  stimes = stimesIdempotentMonoid

instance Ord k => Monoid (Map k a) where
  mempty = Leaf
  mconcat = unions

instance Functor (Map k) where
  fmap = Map.map

instance Foldable (Map k) where
  foldr = Map.foldr
  foldr' = Map.foldr'
  foldl = Map.foldl
  foldl' = Map.foldl'
  foldMap f = Map.foldMapWithKey (\_ x -> f x)
  toList = Map.elems
  length = Map.size
  null = Map.null
  sum = Map.foldl' (+) 0
  product = Map.foldl' (*) 1
  maximum = extreme "maximum" maximum
  minimum = extreme "minimum" minimum
  elementsBy _ = Map.elems

extreme :: String -> ([a] -> a) -> Map k a -> a
extreme name _ Leaf = error ("Data.Foldable." ++ name ++ " (for Data.Map): empty map")
extreme _ pick m = pick (Map.elems m)

instance Traversable (Map k) where
  traverse f = Map.traverseWithKey (\_ x -> f x)

instance (NFData k, NFData a) => NFData (Map k a) where
  rnf = Map.foldlWithKey' (\_ k x -> rnf k `seq` rnf x) ()

instance Ord k => Exts.IsList (Map k a) where
  type Item (Map k a) = (k, a)
  fromList = fromList
  toList = Map.toList
