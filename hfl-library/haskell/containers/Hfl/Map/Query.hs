-- | Finding an entry of a map by its key.
module Hfl.Map.Query
  ( lookup, (!?), (!), findWithDefault, member, notMember, lookupLT, lookupLE, lookupGT, lookupGE,
    lookupIndex, findIndex
  ) where

import Hfl.Map.Tree
import Prelude hiding (lookup)

infixl 9 !, !?

lookup :: Ord k => k -> Map k a -> Maybe a
lookup key m = case locate key m of
  Place _ (Node _ _ x _ _) -> Just x
  _ -> Nothing

(!?) :: Ord k => Map k a -> k -> Maybe a
m !? key = lookup key m

(!) :: Ord k => Map k a -> k -> a
m ! key = case lookup key m of
  Just x -> x
  Nothing -> error "Map.!: given key is not an element in the map"

findWithDefault :: Ord k => a -> k -> Map k a -> a
findWithDefault fallback key m = case lookup key m of
  Just x -> x
  Nothing -> fallback

member, notMember :: Ord k => k -> Map k a -> Bool
member key m = case lookup key m of
  Just _ -> True
  Nothing -> False
notMember key m = not (member key m)

lookupLT, lookupLE, lookupGT, lookupGE :: Ord k => k -> Map k a -> Maybe (k, a)
lookupLT !key = nearest (< key) True Nothing
lookupLE !key = nearest (<= key) True Nothing
lookupGT !key = nearest (> key) False Nothing
lookupGE !key = nearest (>= key) False Nothing

-- | The greatest or the least entry whose key qualifies.
nearest :: (k -> Bool) -> Bool -> Maybe (k, a) -> Map k a -> Maybe (k, a)
nearest _ _ best Leaf = best
nearest qualifies greatest best (Node _ k x l r)
  | qualifies k = nearest qualifies greatest (Just (k, x)) $! if greatest then r else l
  | otherwise = nearest qualifies greatest best $! if greatest then l else r

lookupIndex :: Ord k => k -> Map k a -> Maybe Int
lookupIndex key m = case locate key m of
  Place before (Node _ _ _ l _) -> Just $! before + size l
  _ -> Nothing

findIndex :: Ord k => k -> Map k a -> Int
findIndex key = maybe (error "Map.findIndex: element is not in the map") id . lookupIndex key
