-- What boxed and unboxed vectors define alike from their other functions. The including module
-- imports those, and `Element`, the constraint on an element.

import Control.Monad qualified as Monad
import Data.Either (partitionEithers)
import Data.Foldable qualified as Foldable
import Data.Functor.Classes (liftCompare, liftEq)
import Data.List qualified as List
import Data.Maybe qualified as Maybe
import Data.Ord (comparing)
import Prelude (Bool, Either, Eq (..), Int, Maybe (..), Monad (..), Monoid, Num (..), Ord (..), Ordering, flip, fmap, uncurry, ($!), (&&), (.), (<$>))

unsafeTake, unsafeDrop :: Element a => Int -> Vector a -> Vector a
unsafeTake = take
unsafeDrop = drop

unsafeUpd :: Element a => Vector a -> [(Int, a)] -> Vector a
unsafeUpd = (//)

update_ :: Element a => Vector a -> Vector Int -> Vector a -> Vector a
update_ v indices values = v // List.zip (toList indices) (toList values)

accumulate_ :: (Element a, Element b) => (a -> b -> a) -> Vector a -> Vector Int -> Vector b -> Vector a
accumulate_ f v indices values = accum f v (List.zip (toList indices) (toList values))

unfoldrExactN :: Element a => Int -> (b -> (a, b)) -> b -> Vector a
unfoldrExactN n step = unfoldrN n (Just . step)

unfoldrM :: (Monad m, Element a) => (b -> m (Maybe (a, b))) -> b -> m (Vector a)
unfoldrM step = go []
  where
    go found seed = step seed >>= Maybe.maybe (return (fromList (List.reverse found))) (\(x, next) -> go (x : found) next)

iterateNM :: (Monad m, Element a) => Int -> (a -> m a) -> a -> m (Vector a)
iterateNM n f start = fromList <$> if n > 0 then go n start else return []
  where
    go left x = (x :) <$> if left > 1 then f x >>= go (left - 1) else return []

iforM :: (Monad m, Element a, Element b) => Vector a -> (Int -> a -> m b) -> m (Vector b)
iforM = flip imapM

mapMaybeM :: (Monad m, Element a, Element b) => (a -> m (Maybe b)) -> Vector a -> m (Vector b)
mapMaybeM f = imapMaybeM (\_ -> f)

imapMaybeM :: (Monad m, Element a, Element b) => (Int -> a -> m (Maybe b)) -> Vector a -> m (Vector b)
imapMaybeM f v = fromList . Maybe.catMaybes <$> Monad.zipWithM f [0 ..] (toList v)

izipWith3 :: (Element a, Element b, Element c, Element d) => (Int -> a -> b -> c -> d) -> Vector a -> Vector b -> Vector c -> Vector d
izipWith3 f u v w = fromList (List.zipWith4 f [0 ..] (toList u) (toList v) (toList w))

zipWith4 :: (Element a, Element b, Element c, Element d, Element e) => (a -> b -> c -> d -> e) -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e
zipWith4 f t u v w = fromList (List.zipWith4 f (toList t) (toList u) (toList v) (toList w))

unzip3 :: (Element a, Element b, Element c) => Vector (a, b, c) -> (Vector a, Vector b, Vector c)
unzip3 v = (map (\(x, _, _) -> x) v, map (\(_, y, _) -> y) v, map (\(_, _, z) -> z) v)

partitionWith :: (Element a, Element b, Element c) => (a -> Either b c) -> Vector a -> (Vector b, Vector c)
partitionWith f v = case partitionEithers (List.map f (toList v)) of
  (lefts, rights) -> let { !left = fromList lefts; !right = fromList rights } in (left, right)

groupBy :: Element a => (a -> a -> Bool) -> Vector a -> [Vector a]
groupBy together = List.map fromList . List.groupBy together . toList

group :: (Element a, Eq a) => Vector a -> [Vector a]
group = groupBy (==)

findIndexR :: Element a => (a -> Bool) -> Vector a -> Maybe Int
findIndexR wanted v = List.find (wanted . (v !)) [length v - 1, length v - 2 .. 0]

eqBy :: (Element a, Element b) => (a -> b -> Bool) -> Vector a -> Vector b -> Bool
eqBy same u v = length u == length v && liftEq same (toList u) (toList v)

cmpBy :: (Element a, Element b) => (a -> b -> Ordering) -> Vector a -> Vector b -> Ordering
cmpBy order u v = liftCompare order (toList u) (toList v)

foldMap' :: (Monoid m, Element a) => (a -> m) -> Vector a -> m
foldMap' f = Foldable.foldMap' f . toList

ifoldr' :: Element a => (Int -> a -> b -> b) -> b -> Vector a -> b
ifoldr' f z = Foldable.foldr' (uncurry f) z . List.zip [0 ..] . toList

ifoldM, ifoldM' :: (Monad m, Element b) => (a -> Int -> b -> m a) -> a -> Vector b -> m a
ifoldM f z = Monad.foldM (uncurry . f) z . List.zip [0 ..] . toList
ifoldM' f z v = ifoldM (f $!) z v >>= (return $!)

ifoldM_, ifoldM'_ :: (Monad m, Element b) => (a -> Int -> b -> m a) -> a -> Vector b -> m ()
ifoldM_ f z v = ifoldM f z v >> return ()
ifoldM'_ f z v = ifoldM' f z v >> return ()

foldM'_ :: (Monad m, Element b) => (a -> b -> m a) -> a -> Vector b -> m ()
foldM'_ f = ifoldM'_ (\total _ -> f total)

iscanl, iscanl' :: (Element a, Element b) => (Int -> a -> b -> a) -> a -> Vector b -> Vector a
iscanl f z = scanl (\total (i, x) -> f i total x) z . indexed
iscanl' f z = scanl' (\total (i, x) -> f i total x) z . indexed

scanl1', scanr1' :: Element a => (a -> a -> a) -> Vector a -> Vector a
scanl1' f v = if null v then scanl1 f v else scanl' f (head v) (tail v)
scanr1' f = reverse . scanl1' (flip f) . reverse

scanr', prescanr, prescanr', postscanr, postscanr' :: (Element a, Element b) => (a -> b -> b) -> b -> Vector a -> Vector b
scanr' f z = reverse . scanl' (flip f) z . reverse
prescanr f z = reverse . prescanl (flip f) z . reverse
prescanr' f z = reverse . prescanl' (flip f) z . reverse
postscanr f z = reverse . postscanl (flip f) z . reverse
postscanr' f z = reverse . postscanl' (flip f) z . reverse

maximumOn, minimumOn :: (Ord b, Element a) => (a -> b) -> Vector a -> a
maximumOn key = maximumBy (comparing key)
minimumOn key = minimumBy (comparing key)
