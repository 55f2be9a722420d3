-- | Changing the entry of a map at one key.
module Hfl.Map.Update
  ( insert, insertCombining, insertWith, insertWithKey, insertLookupWithKey, delete, alterWithKey,
    alter, alterF, adjust, adjustWithKey, update, updateWithKey, updateLookupWithKey
  ) where

import Hfl.Map.Query
import Hfl.Map.Tree
import Prelude hiding (lookup)

insert :: Ord k => k -> a -> Map k a -> Map k a
insert !key new Leaf = singleton key new
insert key new (Node n k x l r) = case compare key k of
  LT -> balance k x (insert key new l) r
  GT -> balance k x l (insert key new r)
  EQ -> Node n key new l r

insertCombining :: Ord k => Strictness -> (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertCombining strictness _ !key new Leaf = case strictness of
  Lazy -> singleton key new
  Strict -> new `seq` singleton key new
insertCombining strictness f key new (Node n k x l r) = case compare key k of
  LT -> balance k x (insertCombining strictness f key new l) r
  GT -> balance k x l (insertCombining strictness f key new r)
  EQ -> case strictness of
    Lazy -> Node n key (f new x) l r
    Strict -> let !combined = f new x in Node n key combined l r

insertWith :: Ord k => (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWith f key new m = insertCombining Lazy f key new m

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey f key = insertWith (f key) key

insertLookupWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey f key new m = (,) (lookup key m) $! insertWithKey f key new m

delete :: Ord k => k -> Map k a -> Map k a
delete !_ Leaf = Leaf
delete key (Node _ k x l r) = case compare key k of
  LT -> balance k x (delete key l) r
  GT -> balance k x l (delete key r)
  EQ -> append l r

-- | Decides the value at a key from the key as it is stored and the value there, if any.
alterWithKey :: Ord k => (k -> Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alterWithKey f !key Leaf = maybe Leaf (singleton key) (f key Nothing)
alterWithKey f key (Node n k x l r) = case compare key k of
  LT -> balance k x (alterWithKey f key l) r
  GT -> balance k x l (alterWithKey f key r)
  EQ -> case f k (Just x) of
    Just new -> Node n k new l r
    Nothing -> append l r

alter :: Ord k => (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter f = alterWithKey (\_ old -> f old)

alterF :: (Ord k, Functor f) => (Maybe a -> f (Maybe a)) -> k -> Map k a -> f (Map k a)
alterF f key m = (\new -> alter (const new) key m) <$> (f $! lookup key m)

adjust :: Ord k => (a -> a) -> k -> Map k a -> Map k a
adjust f = alterWithKey (\_ old -> fmap f old)

adjustWithKey :: Ord k => (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey f = alterWithKey (\k old -> fmap (f k) old)

update :: Ord k => (a -> Maybe a) -> k -> Map k a -> Map k a
update f = alterWithKey (\_ old -> old >>= f)

updateWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> Map k a
updateWithKey f = alterWithKey (\k old -> old >>= f k)

-- | Gives the new value, or the old one if it was deleted.
updateLookupWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey f key m = (maybe (lookup key m) Just (lookup key updated), updated)
  where
    !updated = updateWithKey f key m
