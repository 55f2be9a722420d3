-- | Structures with at least one element.
module Data.Foldable1 (Foldable1 (..), foldr1, foldr1', foldl1, foldl1', intercalate1, foldlM1, foldrM1, maximumBy, minimumBy) where

import Data.Foldable qualified as Foldable
import Data.Functor.Compose (Compose (..))
import Data.Functor.Identity (Identity (..))
import Data.List.NonEmpty (NonEmpty (..))
import Data.List.NonEmpty qualified as NonEmpty
import Data.Semigroup (First (..), Last (..), Max (..), Min (..), sconcat)
import Prelude hiding (foldl1, foldr1, head, last, maximum, minimum)

class Foldable t => Foldable1 t where
  fold1 :: Semigroup m => t m -> m
  foldMap1, foldMap1' :: Semigroup m => (a -> m) -> t a -> m
  toNonEmpty :: t a -> NonEmpty a
  maximum, minimum :: Ord a => t a -> a
  head, last :: t a -> a
  foldrMap1, foldrMap1' :: (a -> b) -> (a -> b -> b) -> t a -> b
  foldlMap1, foldlMap1' :: (a -> b) -> (b -> a -> b) -> t a -> b
  fold1 = foldMap1 id
  foldMap1 f = foldrMap1 f ((<>) . f)
  foldMap1' f = foldlMap1' f (\total x -> total <> f x)
  toNonEmpty t = case foldMap1 (\x -> Joined (x :|)) t of Joined build -> build []
  maximum = getMax . foldMap1' Max
  minimum = getMin . foldMap1' Min
  head = getFirst . foldMap1 First
  last = getLast . foldMap1 Last
  foldrMap1 f g = foldrMap1 f g . toNonEmpty
  foldrMap1' f g = foldlMap1' f (flip g) . NonEmpty.reverse . toNonEmpty
  foldlMap1 f g t = case toNonEmpty t of x :| xs -> foldl g (f x) xs
  foldlMap1' f g t = case toNonEmpty t of x :| xs -> Foldable.foldl' g (f x) xs

newtype Joined a = Joined ([a] -> NonEmpty a)

instance Semigroup (Joined a) where
  Joined front <> Joined back = Joined (front . NonEmpty.toList . back)

foldr1, foldr1', foldl1, foldl1' :: Foldable1 t => (a -> a -> a) -> t a -> a
foldr1 = foldrMap1 id
foldr1' = foldrMap1' id
foldl1 = foldlMap1 id
foldl1' = foldlMap1' id

intercalate1 :: (Foldable1 t, Semigroup m) => m -> t m -> m
intercalate1 separator = sconcat . NonEmpty.intersperse separator . toNonEmpty

foldlM1, foldrM1 :: (Foldable1 t, Monad m) => (a -> a -> m a) -> t a -> m a
foldlM1 f t = case toNonEmpty t of x :| xs -> Foldable.foldlM f x xs
foldrM1 f = foldlM1 (flip f) . NonEmpty.reverse . toNonEmpty

maximumBy, minimumBy :: Foldable1 t => (a -> a -> Ordering) -> t a -> a
maximumBy order = Foldable.maximumBy order . toNonEmpty
minimumBy order = Foldable.minimumBy order . toNonEmpty

instance Foldable1 NonEmpty where
  toNonEmpty = id
  foldrMap1 f g (first :| others) = go first others
    where
      go x [] = f x
      go x (y : ys) = g x (go y ys)

instance Foldable1 Identity where
  foldMap1 f = f . runIdentity

instance Foldable1 ((,) a) where
  foldMap1 f = f . snd

instance (Foldable1 f, Foldable1 g) => Foldable1 (Compose f g) where
  foldMap1 f = foldMap1 (foldMap1 f) . getCompose
