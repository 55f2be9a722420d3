-- | One functor or another.
module Data.Functor.Sum (Sum (..)) where

import Data.Functor.Classes

data Sum f g a = InL (f a) | InR (g a)
  deriving (Functor, Foldable, Traversable)

toEither :: Sum f g a -> Either (f a) (g a)
toEither (InL x) = Left x
toEither (InR y) = Right y

instance (Eq1 f, Eq1 g) => Eq1 (Sum f g) where
  liftEq same x y = liftEq2 (liftEq same) (liftEq same) (toEither x) (toEither y)

instance (Ord1 f, Ord1 g) => Ord1 (Sum f g) where
  liftCompare order x y = liftCompare2 (liftCompare order) (liftCompare order) (toEither x) (toEither y)

instance (Show1 f, Show1 g) => Show1 (Sum f g) where
  liftShowsPrec one list precedence (InL x) = showsUnaryWith (liftShowsPrec one list) "InL" precedence x
  liftShowsPrec one list precedence (InR y) = showsUnaryWith (liftShowsPrec one list) "InR" precedence y

instance (Eq1 f, Eq1 g, Eq a) => Eq (Sum f g a) where
  (==) = eq1

instance (Ord1 f, Ord1 g, Ord a) => Ord (Sum f g a) where
  compare = compare1

instance (Show1 f, Show1 g, Show a) => Show (Sum f g a) where
  showsPrec = showsPrec1
