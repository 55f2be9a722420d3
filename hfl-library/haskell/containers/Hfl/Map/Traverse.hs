-- | Folding, mapping and filtering all the entries of a map.
module Hfl.Map.Traverse
  ( foldrWithKey, foldrWithKey', foldlWithKey, foldlWithKey', foldr, foldr', foldl, foldl',
    foldMapWithKey, elems, keys, toList, toAscList, assocs, toDescList, map, mapWithKey,
    mapKeysMonotonic, traverseWithKey, traverseMaybeWithKey, mapAccum, mapAccumWithKey,
    mapAccumRWithKey, mapMaybe, mapMaybeWithKey, filter, filterWithKey, mapEither, mapEitherWithKey,
    partition, partitionWithKey
  ) where

import Control.Applicative (liftA3)
import Hfl.Map.Tree
import Prelude hiding (filter, foldl, foldr, map)

foldrWithKey, foldrWithKey' :: (k -> a -> b -> b) -> b -> Map k a -> b
foldrWithKey _ z Leaf = z
foldrWithKey f z (Node _ k x l r) = foldrWithKey f (f k x (foldrWithKey f z r)) l
foldrWithKey' _ !z Leaf = z
foldrWithKey' f z (Node _ k x l r) = let !z' = foldrWithKey' f z r in foldrWithKey' f (f k x z') l

foldlWithKey, foldlWithKey' :: (b -> k -> a -> b) -> b -> Map k a -> b
foldlWithKey _ z Leaf = z
foldlWithKey f z (Node _ k x l r) = foldlWithKey f (f (foldlWithKey f z l) k x) r
foldlWithKey' _ !z Leaf = z
foldlWithKey' f z (Node _ k x l r) = let !z' = foldlWithKey' f z l in foldlWithKey' f (f z' k x) r

foldr, foldr' :: (a -> b -> b) -> b -> Map k a -> b
foldr f = foldrWithKey (\_ x rest -> f x rest)
foldr' f = foldrWithKey' (\_ x rest -> f x rest)

foldl, foldl' :: (b -> a -> b) -> b -> Map k a -> b
foldl f = foldlWithKey (\z _ x -> f z x)
foldl' f = foldlWithKey' (\z _ x -> f z x)

foldMapWithKey :: Monoid m => (k -> a -> m) -> Map k a -> m
foldMapWithKey _ Leaf = mempty
foldMapWithKey f (Node 1 k x _ _) = f k x
foldMapWithKey f (Node _ k x l r) = mappend (foldMapWithKey f l) (mappend (f k x) (foldMapWithKey f r))

-- | Lists what a total function picks from each entry, with no thunk round it.
listWith :: (k -> a -> [b] -> [b]) -> Map k a -> [b]
listWith prepend m = go m []
  where
    go Leaf rest = rest
    go (Node _ k x l r) rest = case r of
      Leaf -> go l $! prepend k x rest
      _ -> go l $! prepend k x (go r rest)

elems :: Map k a -> [a]
elems = listWith (\_ x rest -> x : rest)

keys :: Map k a -> [k]
keys = listWith (\k _ rest -> k : rest)

toList, toAscList, assocs, toDescList :: Map k a -> [(k, a)]
toList = listWith (\k x rest -> (k, x) : rest)
toAscList = toList
assocs = toList
toDescList = foldlWithKey (\rest k x -> (k, x) : rest) []

map :: (a -> b) -> Map k a -> Map k b
map f = mapWithKey (\_ x -> f x)

mapWithKey :: (k -> a -> b) -> Map k a -> Map k b
mapWithKey _ Leaf = Leaf
mapWithKey f (Node n k x l r) = Node n k (f k x) (mapWithKey f l) (mapWithKey f r)

mapKeysMonotonic :: (k -> k') -> Map k a -> Map k' a
mapKeysMonotonic _ Leaf = Leaf
mapKeysMonotonic f (Node n k x l r) = Node n (f k) x (mapKeysMonotonic f l) (mapKeysMonotonic f r)

traverseWithKey :: Applicative f => (k -> a -> f b) -> Map k a -> f (Map k b)
traverseWithKey _ Leaf = pure Leaf
traverseWithKey f (Node 1 k x _ _) = singleton k <$> f k x
traverseWithKey f (Node n k x l r) =
  liftA3 (flip (Node n k)) (traverseWithKey f l) (f k x) (traverseWithKey f r)

traverseMaybeWithKey :: Applicative f => (k -> a -> f (Maybe b)) -> Map k a -> f (Map k b)
traverseMaybeWithKey f = fmap (mapMaybe id) . traverseWithKey f

mapAccum :: (s -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccum f = mapAccumWithKey (\s _ x -> f s x)

mapAccumWithKey, mapAccumRWithKey :: (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumWithKey _ s Leaf = (s, Leaf)
mapAccumWithKey f s (Node n k x l r) = (final, Node n k y l' r')
  where
    (afterLeft, l') = mapAccumWithKey f s l
    (afterEntry, y) = f afterLeft k x
    (final, r') = mapAccumWithKey f afterEntry r
mapAccumRWithKey f s = fmap mirror . mapAccumWithKey f s . mirror
  where
    mirror :: Map k a -> Map k a
    mirror Leaf = Leaf
    mirror (Node n k x l r) = Node n k x (mirror r) (mirror l)

mapMaybe :: (a -> Maybe b) -> Map k a -> Map k b
mapMaybe f = mapMaybeWithKey (\_ x -> f x)

mapMaybeWithKey :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey _ Leaf = Leaf
mapMaybeWithKey f (Node _ k x l r) = joinMaybe k kept l' r'
  where
    !kept = f k x
    !l' = mapMaybeWithKey f l
    !r' = mapMaybeWithKey f r

filter :: (a -> Bool) -> Map k a -> Map k a
filter keep = mapMaybeWithKey (\_ x -> if keep x then Just x else Nothing)

filterWithKey :: (k -> a -> Bool) -> Map k a -> Map k a
filterWithKey keep = mapMaybeWithKey (\k x -> if keep k x then Just x else Nothing)

mapEither :: (a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEither f = mapEitherWithKey (\_ x -> f x)

mapEitherWithKey :: (k -> a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEitherWithKey f m = (lefts, rights)
  where
    sorted = mapWithKey f m
    !lefts = mapMaybe (either Just (const Nothing)) sorted
    !rights = mapMaybe (either (const Nothing) Just) sorted

partition :: (a -> Bool) -> Map k a -> (Map k a, Map k a)
partition keep = partitionWithKey (\_ x -> keep x)

partitionWithKey :: (k -> a -> Bool) -> Map k a -> (Map k a, Map k a)
partitionWithKey keep = mapEitherWithKey (\k x -> if keep k x then Left x else Right x)
