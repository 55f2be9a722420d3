-- The functions that store a value. The including module imports `stored`, which may evaluate it.

import Data.Hashable (Hashable)
import Data.HashSet (HashSet)
import Data.HashSet qualified as HashSet
import Data.List qualified as List
import Hfl.HashMap.Buckets
import Hfl.HashMap.Common
import Hfl.HashMap.Instances ()
import Prelude hiding (filter, foldl, foldr, lookup, map, null)

singleton :: Hashable k => k -> a -> HashMap k a
singleton key x = insert key x empty

insert :: Hashable k => k -> a -> HashMap k a -> HashMap k a
insert key x = change (\_ -> stored x) key

insertWith :: Hashable k => (a -> a -> a) -> k -> a -> HashMap k a -> HashMap k a
insertWith f key new = change (stored . maybe new (f new)) key

adjust :: Hashable k => (a -> a) -> k -> HashMap k a -> HashMap k a
adjust f = update (Just . f)

update :: Hashable k => (a -> Maybe a) -> k -> HashMap k a -> HashMap k a
update f = alter (>>= f)

alter :: Hashable k => (Maybe a -> Maybe a) -> k -> HashMap k a -> HashMap k a
alter f = change (\old -> f old >>= stored)

alterF :: (Functor f, Hashable k) => (Maybe a -> f (Maybe a)) -> k -> HashMap k a -> f (HashMap k a)
alterF f !key !m = (\new -> alter (const new) key m) <$> f (find key m)

fromList :: Hashable k => [(k, a)] -> HashMap k a
fromList = List.foldl' (\m (k, x) -> insert k x m) empty

fromListWith :: Hashable k => (a -> a -> a) -> [(k, a)] -> HashMap k a
fromListWith = fromListWithKey . const

fromListWithKey :: Hashable k => (k -> a -> a -> a) -> [(k, a)] -> HashMap k a
fromListWithKey f = List.foldl' (\m (k, x) -> insertWith (f k) k x m) empty

keysSet :: HashMap k a -> HashSet k
keysSet m = HashSet.fromMap (() <$ m)

unionWith :: Eq k => (a -> a -> a) -> HashMap k a -> HashMap k a -> HashMap k a
unionWith = unionWithKey . const

unionWithKey :: Eq k => (k -> a -> a -> a) -> HashMap k a -> HashMap k a -> HashMap k a
unionWithKey f = merge (\k x y -> stored (f k x y))

differenceWith :: Hashable k => (a -> b -> Maybe a) -> HashMap k a -> HashMap k b -> HashMap k a
differenceWith f first second = mapMaybeWithKey (\k x -> maybe (Just x) (f x) (find k second)) first

intersectionWith :: Hashable k => (a -> b -> c) -> HashMap k a -> HashMap k b -> HashMap k c
intersectionWith = intersectionWithKey . const

intersectionWithKey :: Hashable k => (k -> a -> b -> c) -> HashMap k a -> HashMap k b -> HashMap k c
intersectionWithKey f first second = mapMaybeWithKey (\k x -> f k x <$> find k second) first

map :: (a -> b) -> HashMap k a -> HashMap k b
map = mapWithKey . const

mapWithKey :: (k -> a -> b) -> HashMap k a -> HashMap k b
mapWithKey f = transform (\k x -> stored (f k x))

mapMaybe :: (a -> Maybe b) -> HashMap k a -> HashMap k b
mapMaybe = mapMaybeWithKey . const

mapMaybeWithKey :: (k -> a -> Maybe b) -> HashMap k a -> HashMap k b
mapMaybeWithKey f = transform (\k x -> f k x >>= stored)

traverseWithKey :: Applicative f => (k -> a -> f b) -> HashMap k a -> f (HashMap k b)
traverseWithKey f = fmap (map id) . traverse (uncurry f) . transform (\k x -> Just (k, x))
