-- | The operations on maps that compute values, made to evaluate those values.
module Hfl.Map.Strict
  ( singleton, insert, insertWith, insertWithKey, insertLookupWithKey, adjust, adjustWithKey,
    update, updateWithKey, updateLookupWithKey, alter, alterF, updateAt, updateMin, updateMax,
    updateMinWithKey, updateMaxWithKey, fromSet, fromList, fromListWith, fromListWithKey,
    fromAscList, fromDescList, fromAscListWith, fromDescListWith, fromAscListWithKey,
    fromDescListWithKey, fromDistinctAscList, fromDistinctDescList, mergeWithKey, unionWith,
    unionWithKey, unionsWith, differenceWith, differenceWithKey, intersectionWith,
    intersectionWithKey, map, mapWithKey, mapKeysWith, traverseWithKey, traverseMaybeWithKey,
    mapAccum, mapAccumWithKey, mapAccumRWithKey, mapMaybe, mapMaybeWithKey, mapEither,
    mapEitherWithKey
  ) where

import Data.List (foldl')
import Data.Map.Lazy (Map)
import Data.Map.Lazy qualified as Lazy
import Hfl.Map.Build (fromListCombining)
import Hfl.Map.Set (Set)
import Hfl.Map.Tree (Strictness (..))
import Hfl.Map.Update (insertCombining)
import Prelude hiding (map)

-- | For the results of operations that compute every value anew.
forced :: Map k a -> Map k a
forced m = Lazy.foldlWithKey' (\_ _ !_ -> ()) () m `seq` m

evaluated :: Maybe a -> Maybe a
evaluated (Just !x) = Just x
evaluated Nothing = Nothing

evaluatedPair :: (k, a) -> (k, a)
evaluatedPair entry@(_, !_) = entry

singleton :: k -> a -> Map k a
singleton k !x = Lazy.singleton k x

insert :: Ord k => k -> a -> Map k a -> Map k a
insert k !x m = Lazy.insert k x m

insertWith :: Ord k => (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWith f k x m = insertCombining Strict f k x m

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey f k = insertWith (f k) k

insertLookupWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey f k x m = (,) (Lazy.lookup k m) $! insertWithKey f k x m

adjust :: Ord k => (a -> a) -> k -> Map k a -> Map k a
adjust f = Lazy.update (\x -> Just $! f x)

adjustWithKey :: Ord k => (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey f = Lazy.updateWithKey (\k x -> Just $! f k x)

update :: Ord k => (a -> Maybe a) -> k -> Map k a -> Map k a
update f = Lazy.update (evaluated . f)

updateWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> Map k a
updateWithKey f = Lazy.updateWithKey (\k -> evaluated . f k)

updateLookupWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey f = Lazy.updateLookupWithKey (\k -> evaluated . f k)

alter :: Ord k => (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter f = Lazy.alter (evaluated . f)

alterF :: (Ord k, Functor f) => (Maybe a -> f (Maybe a)) -> k -> Map k a -> f (Map k a)
alterF f = Lazy.alterF (fmap evaluated . f)

updateAt :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt f = Lazy.updateAt (\k -> evaluated . f k)

updateMin, updateMax :: (a -> Maybe a) -> Map k a -> Map k a
updateMin f = Lazy.updateMin (evaluated . f)
updateMax f = Lazy.updateMax (evaluated . f)

updateMinWithKey, updateMaxWithKey :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateMinWithKey f = Lazy.updateMinWithKey (\k -> evaluated . f k)
updateMaxWithKey f = Lazy.updateMaxWithKey (\k -> evaluated . f k)

fromSet :: (k -> a) -> Set k -> Map k a
fromSet f = forced . Lazy.fromSet f

fromList :: Ord k => [(k, a)] -> Map k a
fromList = Lazy.fromList . fmap evaluatedPair

fromListWith :: Ord k => (a -> a -> a) -> [(k, a)] -> Map k a
fromListWith f = fromListCombining Strict (\_ new old -> f new old)

fromListWithKey :: Ord k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromListWithKey = fromListCombining Strict

fromAscList, fromDescList :: Eq k => [(k, a)] -> Map k a
fromAscList = forced . Lazy.fromAscList
fromDescList = forced . Lazy.fromDescList

fromAscListWith, fromDescListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWith f = forced . Lazy.fromAscListWith f
fromDescListWith f = forced . Lazy.fromDescListWith f

fromAscListWithKey, fromDescListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWithKey f = forced . Lazy.fromAscListWithKey f
fromDescListWithKey f = forced . Lazy.fromDescListWithKey f

fromDistinctAscList, fromDistinctDescList :: [(k, a)] -> Map k a
fromDistinctAscList = forced . Lazy.fromDistinctAscList
fromDistinctDescList = forced . Lazy.fromDistinctDescList

mergeWithKey ::
  Ord k =>
  (k -> a -> b -> Maybe c) ->
  (Map k a -> Map k c) ->
  (Map k b -> Map k c) ->
  Map k a ->
  Map k b ->
  Map k c
mergeWithKey f = Lazy.mergeWithKey (\k x y -> evaluated (f k x y))

unionWith :: Ord k => (a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWith f = unionWithKey (\_ x y -> f x y)

unionWithKey :: Ord k => (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWithKey f = Lazy.mergeWithKey (\k x y -> Just $! f k x y) id id

unionsWith :: (Foldable f, Ord k) => (a -> a -> a) -> f (Map k a) -> Map k a
unionsWith f = foldl' (unionWith f) Lazy.empty

differenceWith :: Ord k => (a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWith f = differenceWithKey (const f)

differenceWithKey :: Ord k => (k -> a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWithKey f = Lazy.differenceWithKey (\k x y -> evaluated (f k x y))

intersectionWith :: Ord k => (a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWith f first = forced . Lazy.intersectionWith f first

intersectionWithKey :: Ord k => (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWithKey f first = forced . Lazy.intersectionWithKey f first

map :: (a -> b) -> Map k a -> Map k b
map f = forced . Lazy.map f

mapWithKey :: (k -> a -> b) -> Map k a -> Map k b
mapWithKey f = forced . Lazy.mapWithKey f

mapKeysWith :: Ord k' => (a -> a -> a) -> (k -> k') -> Map k a -> Map k' a
mapKeysWith combine f m = fromListWith combine [(f k, x) | (k, x) <- Lazy.toList m]

traverseWithKey :: Applicative f => (k -> a -> f b) -> Map k a -> f (Map k b)
traverseWithKey f = fmap forced . Lazy.traverseWithKey f

traverseMaybeWithKey :: Applicative f => (k -> a -> f (Maybe b)) -> Map k a -> f (Map k b)
traverseMaybeWithKey f = fmap forced . Lazy.traverseMaybeWithKey f

mapAccum :: (s -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccum f s = evaluatedPair . fmap forced . Lazy.mapAccum f s

mapAccumWithKey, mapAccumRWithKey :: (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumWithKey f s = evaluatedPair . fmap forced . Lazy.mapAccumWithKey f s
mapAccumRWithKey f s = evaluatedPair . fmap forced . Lazy.mapAccumRWithKey f s

mapMaybe :: (a -> Maybe b) -> Map k a -> Map k b
mapMaybe f = Lazy.mapMaybe (evaluated . f)

mapMaybeWithKey :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey f = Lazy.mapMaybeWithKey (\k -> evaluated . f k)

mapEither :: (a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEither f = mapEitherWithKey (const f)

mapEitherWithKey :: (k -> a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEitherWithKey f = Lazy.mapEitherWithKey (\k -> either (Left $!) (Right $!) . f k)
