-- | Orders.
module Data.Ord
  ( Ord (compare, (<), (<=), (>), (>=), max, min), Ordering (..), comparing, Down (..),
    clamp
  ) where

import Hfl.Base.Ix
import Hfl.Base.Read (readConstructor)
import Hfl.Base.Show (showConstructor)

comparing :: Ord a => (b -> a) -> b -> b -> Ordering
comparing key x y = compare (key x) (key y)

-- | Reverses an order.
newtype Down a = Down {getDown :: a}
  deriving (Eq, Ix, Num, Real, Fractional, Floating, RealFrac, RealFloat, Semigroup, Monoid, Functor, Foldable, Traversable)

instance Ord a => Ord (Down a) where
  compare (Down x) (Down y) = compare y x

instance Bounded a => Bounded (Down a) where
  minBound = Down maxBound
  maxBound = Down minBound

instance Show a => Show (Down a) where
  showsPrec d (Down x) = showConstructor d "Down" x

instance Read a => Read (Down a) where
  readsPrec = readConstructor "Down" Down

instance Applicative Down where
  pure = Down
  Down f <*> Down x = Down (f x)

instance Monad Down where
  Down x >>= k = k x

clamp :: Ord a => (a, a) -> a -> a
clamp (low, high) x = min high (max x low)
