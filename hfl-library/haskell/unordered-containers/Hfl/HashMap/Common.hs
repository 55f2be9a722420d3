-- | The functions on hash maps that store no new value, and so are the same whether lazy or strict.
module Hfl.HashMap.Common (HashMap, module Hfl.HashMap.Common) where

import Data.Foldable qualified as Foldable
import Data.Hashable (Hashable)
import Data.List qualified as List
import Data.Map qualified as Map
import Data.Maybe (fromMaybe, isJust)
import Hfl.HashMap.Buckets
import Prelude hiding (filter, foldl, foldr, lookup, null)

infixl 9 !, !?

empty :: HashMap k a
empty = HashMap Map.empty

null :: HashMap k a -> Bool
null (HashMap buckets) = Map.null buckets

size :: HashMap k a -> Int
size = length

toList :: HashMap k a -> [(k, a)]
toList (HashMap buckets) = Map.foldr entries [] buckets

keys :: HashMap k a -> [k]
keys = map fst . toList

elems :: HashMap k a -> [a]
elems = map snd . toList

lookup :: Hashable k => k -> HashMap k a -> Maybe a
lookup = find

(!?) :: Hashable k => HashMap k a -> k -> Maybe a
(!?) = flip find

(!) :: Hashable k => HashMap k a -> k -> a
m ! key = findWithDefault (error "Data.HashMap.Internal.(!): key not found") key m

findWithDefault, lookupDefault :: Hashable k => a -> k -> HashMap k a -> a
findWithDefault fallback key = fromMaybe fallback . find key
lookupDefault = findWithDefault

member :: Hashable k => k -> HashMap k a -> Bool
member key = isJust . find key

delete :: Hashable k => k -> HashMap k a -> HashMap k a
delete = change (const Nothing)

union :: Eq k => HashMap k a -> HashMap k a -> HashMap k a
union = merge (\_ x _ -> Just x)

unions :: Eq k => [HashMap k a] -> HashMap k a
unions = List.foldl' union empty

difference, intersection :: Hashable k => HashMap k a -> HashMap k b -> HashMap k a
difference first second = filterWithKey (\k _ -> not (member k second)) first
intersection first second = filterWithKey (\k _ -> member k second) first

compose :: Hashable b => HashMap b c -> HashMap a b -> HashMap a c
compose outer = transform (const (outer !?))

isSubmapOf :: (Hashable k, Eq a) => HashMap k a -> HashMap k a -> Bool
isSubmapOf = isSubmapOfBy (==)

isSubmapOfBy :: Hashable k => (a -> b -> Bool) -> HashMap k a -> HashMap k b -> Bool
isSubmapOfBy agree part whole = and [any (agree x) (find k whole) | (k, x) <- toList part]

filter :: (a -> Bool) -> HashMap k a -> HashMap k a
filter = filterWithKey . const

filterWithKey :: (k -> a -> Bool) -> HashMap k a -> HashMap k a
filterWithKey test = transform (\k x -> if test k x then Just x else Nothing)

mapKeys :: Hashable k' => (k -> k') -> HashMap k a -> HashMap k' a
mapKeys f = foldlWithKey' (\m k x -> change (const (Just x)) (f k) m) empty

foldr, foldr' :: (a -> b -> b) -> b -> HashMap k a -> b
foldr = foldrWithKey . const
foldr' = foldrWithKey' . const

foldl, foldl' :: (b -> a -> b) -> b -> HashMap k a -> b
foldl f = foldlWithKey (const . f)
foldl' f = foldlWithKey' (const . f)

foldrWithKey, foldrWithKey' :: (k -> a -> b -> b) -> b -> HashMap k a -> b
foldrWithKey f z = List.foldr (uncurry f) z . toList
foldrWithKey' f z = Foldable.foldr' (uncurry f) z . toList

foldlWithKey, foldlWithKey' :: (b -> k -> a -> b) -> b -> HashMap k a -> b
foldlWithKey f z = List.foldl (uncurry . f) z . toList
foldlWithKey' f z = List.foldl' (uncurry . f) z . toList

foldMapWithKey :: Monoid m => (k -> a -> m) -> HashMap k a -> m
foldMapWithKey f = foldMap (uncurry f) . toList
