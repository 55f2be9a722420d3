-- | Reaching the entries of a map by their place in its order.
module Hfl.Map.Position
  ( findMin, findMax, minViewWithKey, maxViewWithKey, minView, maxView, deleteFindMin,
    deleteFindMax, updateMin, updateMax, updateMinWithKey, updateMaxWithKey, elemAt, updateAt,
    deleteAt, take, drop, splitAt, spanAntitone, takeWhileAntitone, dropWhileAntitone, splitLookup,
    split, splitRoot
  ) where

import Data.Maybe (fromMaybe)
import Hfl.Base.Tree (deleteEntry, replaceEntry)
import Hfl.Map.Tree
import Prelude hiding (drop, null, splitAt, take)

findMin, findMax :: Map k a -> (k, a)
findMin m = fromMaybe (error "Map.findMin: empty map has no minimal element") (lookupMin m)
findMax m = fromMaybe (error "Map.findMax: empty map has no maximal element") (lookupMax m)

view :: Maybe entry -> Map k a -> Maybe (entry, Map k a)
view found !rest = fmap (,rest) found

minViewWithKey, maxViewWithKey :: Map k a -> Maybe ((k, a), Map k a)
minViewWithKey m = view (lookupMin m) (deleteMin m)
maxViewWithKey m = view (lookupMax m) (deleteMax m)

minView, maxView :: Map k a -> Maybe (a, Map k a)
minView m = view (snd <$> lookupMin m) (deleteMin m)
maxView m = view (snd <$> lookupMax m) (deleteMax m)

deleteFindMin, deleteFindMax :: Map k a -> ((k, a), Map k a)
deleteFindMin = fromMaybe (error problem, Leaf) . minViewWithKey
  where
    problem = "Map.deleteFindMin: can not return the minimal element of an empty map"
deleteFindMax = fromMaybe (error problem, Leaf) . maxViewWithKey
  where
    problem = "Map.deleteFindMax: can not return the maximal element of an empty map"

updateMin, updateMax :: (a -> Maybe a) -> Map k a -> Map k a
updateMin f = updateMinWithKey (const f)
updateMax f = updateMaxWithKey (const f)

updateMinWithKey, updateMaxWithKey :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateMinWithKey f m = if null m then m else updateAt f 0 m
updateMaxWithKey f m = if null m then m else updateAt f (size m - 1) m

elemAt :: Int -> Map k a -> (k, a)
elemAt !_ Leaf = error "Map.elemAt: index out of range"
elemAt i (Node _ k x l r) = case compare i (size l) of
  LT -> elemAt i l
  GT -> elemAt (i - size l - 1) r
  EQ -> (k, x)

updateAt :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt f i m
  | i < 0 || i >= size m = error "Map.updateAt: index out of range"
  | (k, x) <- elemAt i m =
      maybe (deleteEntry i m) (\new -> replaceEntry i (singleton k new) m) (f k x)

deleteAt :: Int -> Map k a -> Map k a
deleteAt i m
  | i < 0 || i >= size m = error "Map.deleteAt: index out of range"
  | otherwise = deleteEntry i m

take, drop :: Int -> Map k a -> Map k a
take !_ Leaf = Leaf
take i (Node _ k x l r)
  | i <= size l = take i l
  | otherwise = join k x l (take (i - size l - 1) r)
drop !_ Leaf = Leaf
drop i (Node _ k x l r)
  | i <= size l = join k x (drop i l) r
  | otherwise = drop (i - size l - 1) r

splitAt :: Int -> Map k a -> (Map k a, Map k a)
splitAt !i !m = (take i m, drop i m)

spanAntitone :: (k -> Bool) -> Map k a -> (Map k a, Map k a)
spanAntitone holds m = case splitBy (\k -> if holds k then GT else LT) m of
  Split before _ after -> (before, after)

takeWhileAntitone, dropWhileAntitone :: (k -> Bool) -> Map k a -> Map k a
takeWhileAntitone holds = fst . spanAntitone holds
dropWhileAntitone holds = snd . spanAntitone holds

splitLookup :: Ord k => k -> Map k a -> (Map k a, Maybe a, Map k a)
splitLookup !key m = case splitBy (compare key) m of Split before x after -> (before, x, after)

split :: Ord k => k -> Map k a -> (Map k a, Map k a)
split !key m = case splitBy (compare key) m of Split before _ after -> (before, after)

splitRoot :: Map k a -> [Map k a]
splitRoot Leaf = []
splitRoot (Node _ k x l r) = [l, singleton k x, r]
