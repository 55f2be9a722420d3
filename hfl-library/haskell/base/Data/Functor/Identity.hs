-- | The functor that adds nothing.
module Data.Functor.Identity (Identity (..)) where

import Hfl.Base.Ix
import Hfl.Base.Monad (Applicative (liftA2))
import Hfl.Base.Read (readConstructor)
import Hfl.Base.Show (showConstructor)
import Hfl.Base.String

newtype Identity a = Identity {runIdentity :: a}
  deriving
    ( Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Fractional, Floating, RealFrac, RealFloat
    , Semigroup, Monoid, IsString, Functor, Foldable, Traversable
    )

instance Show a => Show (Identity a) where
  showsPrec d (Identity x) = showConstructor d "Identity" x

instance Read a => Read (Identity a) where
  readsPrec = readConstructor "Identity" Identity

instance Applicative Identity where
  pure x = Identity x
  Identity f <*> Identity x = Identity (f x)
  liftA2 f (Identity x) (Identity y) = Identity (f x y)
  _ *> m = m

instance Monad Identity where
  Identity x >>= k = k x
  _ >> m = m
  return x = Identity x
