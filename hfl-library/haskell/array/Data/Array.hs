-- | Immutable arrays of lazy elements.
module Data.Array
  ( module Data.Ix, Array, array, listArray, accumArray, (!), bounds, indices, elems, assocs, (//),
    accum, ixmap
  ) where

import Data.Foldable (toList)
import Data.Ix
import Hfl.Array.Cells (Array (..))
import Hfl.Array.Immutable qualified as Any

infixl 9 !, //

array :: Ix i => (i, i) -> [(i, e)] -> Array i e
array = Any.array

listArray :: Ix i => (i, i) -> [e] -> Array i e
listArray = Any.listArray

accumArray :: Ix i => (e -> a -> e) -> e -> (i, i) -> [(i, a)] -> Array i e
accumArray = Any.accumArray

(!) :: Ix i => Array i e -> i -> e
a ! i = a Any.! i

bounds :: Array i e -> (i, i)
bounds (Array limits _) = limits

indices :: Ix i => Array i e -> [i]
indices = Any.indices

elems :: Array i e -> [e]
elems = toList

assocs :: Ix i => Array i e -> [(i, e)]
assocs = Any.assocs

(//) :: Ix i => Array i e -> [(i, e)] -> Array i e
(//) = (Any.//)

accum :: Ix i => (e -> a -> e) -> Array i e -> [(i, a)] -> Array i e
accum = Any.accum

ixmap :: (Ix i, Ix j) => (i, i) -> (i -> j) -> Array j e -> Array i e
ixmap = Any.ixmap
