-- | Changing the entry of a map at one key.
module Hfl.Map.Update
  ( insert, insertCombining, insertWith, insertWithKey, insertLookupWithKey, delete, alterWithKey,
    alter, alterF, adjust, adjustWithKey, update, updateWithKey, updateLookupWithKey
  ) where

import Hfl.Base.Tree (deleteEntry, insertEntry, replaceEntry)
import Hfl.Map.Query
import Hfl.Map.Tree
import Prelude hiding (lookup)

insert :: Ord k => k -> a -> Map k a -> Map k a
insert key new m = store (locate key m) key new m

-- | Puts an entry at a place in a map, over the one that is there.
store :: Place k a -> k -> a -> Map k a -> Map k a
store (Place before Leaf) key x m = insertEntry before (singleton key x) m
store (Place before (Node _ _ _ l _)) key x m = replaceEntry (before + size l) (singleton key x) m

insertCombining :: Ord k => Strictness -> (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertCombining strictness f key new m = case locate key m of
  place@(Place _ found) -> case (found, strictness) of
    (Leaf, Lazy) -> store place key new m
    (Leaf, Strict) -> new `seq` store place key new m
    (Node _ _ old _ _, Lazy) -> store place key (f new old) m
    (Node _ _ old _ _, Strict) -> let !combined = f new old in store place key combined m

insertWith :: Ord k => (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWith f key new m = insertCombining Lazy f key new m

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey f key = insertWith (f key) key

insertLookupWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey f key new m = (,) (lookup key m) $! insertWithKey f key new m

delete :: Ord k => k -> Map k a -> Map k a
delete key m = maybe m (`deleteEntry` m) (lookupIndex key m)

-- | Decides the value at a key from the key as it is stored and the value there, if any.
alterWithKey :: Ord k => (k -> Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alterWithKey f key m = case locate key m of
  place@(Place _ Leaf) -> maybe m (\new -> store place key new m) (f key Nothing)
  place@(Place before (Node _ k old l _)) -> case f k (Just old) of
    Just new -> store place k new m
    Nothing -> deleteEntry (before + size l) m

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
