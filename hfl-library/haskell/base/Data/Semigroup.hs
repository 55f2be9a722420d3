-- | Semigroups that are not monoids, and ways to repeat a value.
module Data.Semigroup
  ( Semigroup (..), stimesMonoid, stimesIdempotent, stimesIdempotentMonoid, mtimesDefault, diff, cycle1
  , Min (..), Max (..), First (..), Last (..), WrappedMonoid (..), Option (..), option
  , Arg (..), ArgMin, ArgMax
  , Dual (..), Endo (..), All (..), Any (..), Sum (..), Product (..)
  ) where

import Control.Applicative (Alternative)
import Control.Monad (MonadPlus)
import Data.Bifoldable (Bifoldable (..))
import Data.Bifunctor (Bifunctor (..))
import Data.Bitraversable (Bitraversable (..))
import Data.Monoid (All (..), Any (..), Dual (..), Endo (..), Product (..), Sum (..))
import Hfl.Base.Monoid (Semigroup (..), stimesIdempotentMonoid, stimesMonoid)

mtimesDefault :: (Integral b, Monoid a) => b -> a -> a
mtimesDefault n x = if n == 0 then mempty else unwrapMonoid (stimes n (WrapMonoid x))

stimesIdempotent :: Integral b => b -> a -> a
stimesIdempotent n x = if n > 0 then x else errorWithoutStackTrace "stimesIdempotent: positive multiplier expected"

diff :: Semigroup m => m -> Endo m
diff x = Endo (x <>)

cycle1 :: Semigroup m => m -> m
cycle1 x = endless where endless = x <> endless

newtype Min a = Min {getMin :: a}
  deriving (Eq, Ord, Show, Read, Bounded, Enum, Num, Functor, Foldable, Traversable)

instance Ord a => Semigroup (Min a) where
  (<>) = min
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Min a) where
  mempty = maxBound

instance Applicative Min where
  pure = Min
  (<*>) = fmap . getMin

instance Monad Min where
  Min x >>= f = f x

newtype Max a = Max {getMax :: a}
  deriving (Eq, Ord, Show, Read, Bounded, Enum, Num, Functor, Foldable, Traversable)

instance Ord a => Semigroup (Max a) where
  (<>) = max
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Max a) where
  mempty = minBound

instance Applicative Max where
  pure = Max
  (<*>) = fmap . getMax

instance Monad Max where
  Max x >>= f = f x

newtype First a = First {getFirst :: a}
  deriving (Eq, Ord, Show, Read, Bounded, Enum, Functor, Foldable, Traversable)

instance Semigroup (First a) where
  x <> _ = x
  stimes = stimesIdempotent

instance Applicative First where
  pure = First
  (<*>) = fmap . getFirst

instance Monad First where
  First x >>= f = f x

newtype Last a = Last {getLast :: a}
  deriving (Eq, Ord, Show, Read, Bounded, Enum, Functor, Foldable, Traversable)

instance Semigroup (Last a) where
  _ <> y = y
  stimes = stimesIdempotent

instance Applicative Last where
  pure = Last
  (<*>) = fmap . getLast

instance Monad Last where
  Last x >>= f = f x

newtype WrappedMonoid m = WrapMonoid {unwrapMonoid :: m}
  deriving (Eq, Ord, Show, Read, Bounded, Enum)

instance Monoid m => Semigroup (WrappedMonoid m) where
  WrapMonoid x <> WrapMonoid y = WrapMonoid (mappend x y)

instance Monoid m => Monoid (WrappedMonoid m) where
  mempty = WrapMonoid mempty

newtype Option a = Option {getOption :: Maybe a}
  deriving (Eq, Ord, Show, Read, Semigroup, Monoid, Functor, Foldable, Traversable, Applicative, Alternative, Monad, MonadPlus)

option :: b -> (a -> b) -> Option a -> b
option absent present = maybe absent present . getOption

-- | A pair that is compared by its first half alone.
data Arg a b = Arg a b
  deriving (Show, Read, Functor, Foldable, Traversable)

type ArgMin a b = Min (Arg a b)
type ArgMax a b = Max (Arg a b)

instance Eq a => Eq (Arg a b) where
  Arg x _ == Arg y _ = x == y

-- A tie goes to the left for both 'min' and 'max'.
instance Ord a => Ord (Arg a b) where
  compare (Arg x _) (Arg y _) = compare x y
  max x y = if x >= y then x else y

instance Bifunctor Arg where
  bimap f g (Arg x y) = Arg (f x) (g y)

instance Bifoldable Arg where
  bifoldMap f g (Arg x y) = f x <> g y

instance Bitraversable Arg where
  bitraverse f g (Arg x y) = Arg <$> f x <*> g y
