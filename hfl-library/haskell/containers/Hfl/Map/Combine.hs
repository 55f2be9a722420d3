-- | Merging and comparing two maps.
module Hfl.Map.Combine
  ( mergeWithKey, union, unionWith, unionWithKey, unions, unionsWith, difference, (\\),
    differenceWith, differenceWithKey, intersection, intersectionWith, intersectionWithKey,
    disjoint, compose, isSubmapOf, isProperSubmapOf, isSubmapOfBy, isProperSubmapOfBy
  ) where

import Data.List (foldl')
import Hfl.Map.Query
import Hfl.Map.Traverse (foldrWithKey, mapMaybe)
import Hfl.Map.Tree
import Hfl.Map.Update
import Prelude hiding (lookup, null)

infixl 9 \\

-- | Merges in O(m log (n / m + 1)), given what to do with shared keys and with each map's own.
mergeWithKey ::
  Ord k =>
  (k -> a -> b -> Maybe c) ->
  (Map k a -> Map k c) ->
  (Map k b -> Map k c) ->
  Map k a ->
  Map k b ->
  Map k c
mergeWithKey both onlyFirst onlySecond = go
  where
    go Leaf second = if null second then Leaf else onlySecond second
    go first Leaf = onlyFirst first
    go (Node _ k x l r) second = case splitBy (compare k) second of
      Split before found after ->
        let !l' = go l before
            !r' = go r after
         in case found of
              Just y -> joinMaybe k (both k x y) l' r'
              Nothing -> case onlyFirst (singleton k x) of
                Leaf -> append l' r'
                Node _ _ y _ _ -> join k y l' r'

union :: Ord k => Map k a -> Map k a -> Map k a
union (Node 1 k x _ _) second = insert k x second
union first second = mergeWithKey (\_ x _ -> Just x) id id first second

unionWith :: Ord k => (a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWith f = mergeWithKey (\_ x y -> Just (f x y)) id id

unionWithKey :: Ord k => (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWithKey f = mergeWithKey (\k x y -> Just (f k x y)) id id

unions :: (Foldable f, Ord k) => f (Map k a) -> Map k a
unions = foldl' union Leaf

unionsWith :: (Foldable f, Ord k) => (a -> a -> a) -> f (Map k a) -> Map k a
unionsWith f = foldl' (unionWith f) Leaf

difference, (\\) :: Ord k => Map k a -> Map k b -> Map k a
difference = differenceWithKey (\_ _ _ -> Nothing)
(\\) = difference

differenceWith :: Ord k => (a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWith f = differenceWithKey (const f)

differenceWithKey :: Ord k => (k -> a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWithKey f = mergeWithKey f id (const Leaf)

intersection :: Ord k => Map k a -> Map k b -> Map k a
intersection = mergeWithKey (\_ x _ -> Just x) (const Leaf) (const Leaf)

intersectionWith :: Ord k => (a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWith f = intersectionWithKey (const f)

intersectionWithKey :: Ord k => (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWithKey f = mergeWithKey (\k x y -> Just (f k x y)) (const Leaf) (const Leaf)

disjoint :: Ord k => Map k a -> Map k b -> Bool
disjoint first second = null first || null (intersection first second)

compose :: Ord b => Map b c -> Map a b -> Map a c
compose outer inner = if null outer then Leaf else mapMaybe (outer !?) inner

isSubmapOf, isProperSubmapOf :: (Ord k, Eq a) => Map k a -> Map k a -> Bool
isSubmapOf = isSubmapOfBy (==)
isProperSubmapOf = isProperSubmapOfBy (==)

isSubmapOfBy, isProperSubmapOfBy :: Ord k => (a -> b -> Bool) -> Map k a -> Map k b -> Bool
isSubmapOfBy agree part whole = size part <= size whole && foldrWithKey found True part
  where
    found k x rest = maybe False (agree x) (lookup k whole) && rest
isProperSubmapOfBy agree part whole = size part < size whole && isSubmapOfBy agree part whole
