-- | The functor that ignores its argument, under its older name.
module Data.Functor.Constant (Constant (..)) where

import Data.Bifunctor (Bifunctor (..))
import Data.Functor.Classes

newtype Constant a b = Constant {getConstant :: a}
  deriving (Eq, Ord, Semigroup, Monoid, Functor, Foldable, Traversable)

instance Show a => Show (Constant a b) where
  showsPrec precedence = showsUnaryWith showsPrec "Constant" precedence . getConstant

instance Monoid a => Applicative (Constant a) where
  pure _ = Constant mempty
  Constant x <*> Constant y = Constant (mappend x y)

instance Bifunctor Constant where
  bimap f _ = Constant . f . getConstant
