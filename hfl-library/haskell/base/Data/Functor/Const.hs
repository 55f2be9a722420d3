-- | The functor that ignores its argument.
module Data.Functor.Const (Const (..)) where

import Hfl.Base.Ix
import Hfl.Base.Monad (Applicative (liftA2))
import Hfl.Base.Read (readConstructor)
import Hfl.Base.Show (showConstructor)
import Hfl.Base.String

newtype Const a b = Const {getConst :: a}
  deriving
    ( Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Fractional, Floating, RealFrac, RealFloat
    , Semigroup, Monoid, IsString, Functor, Foldable, Traversable
    )

instance Show a => Show (Const a b) where
  showsPrec d (Const x) = showConstructor d "Const" x

instance Read a => Read (Const a b) where
  readsPrec = readConstructor "Const" Const

instance Monoid m => Applicative (Const m) where
  pure _ = Const mempty
  Const x <*> Const y = Const (mappend x y)
  liftA2 _ (Const x) (Const y) = Const (mappend x y)
