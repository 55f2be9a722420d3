-- | One functor inside another.
module Data.Functor.Compose (Compose (..)) where

import Control.Applicative (Alternative (..), liftA2)
import Data.Functor.Classes

infixr 9 `Compose`

newtype Compose f g a = Compose {getCompose :: f (g a)}
  deriving (Functor, Foldable, Traversable)

instance (Applicative f, Applicative g) => Applicative (Compose f g) where
  pure = Compose . pure . pure
  fs <*> xs = Compose (liftA2 (<*>) (getCompose fs) (getCompose xs))

instance (Alternative f, Applicative g) => Alternative (Compose f g) where
  empty = Compose empty
  xs <|> ys = Compose (getCompose xs <|> getCompose ys)

instance (Eq1 f, Eq1 g) => Eq1 (Compose f g) where
  liftEq same xs ys = liftEq (liftEq same) (getCompose xs) (getCompose ys)

instance (Ord1 f, Ord1 g) => Ord1 (Compose f g) where
  liftCompare order xs ys = liftCompare (liftCompare order) (getCompose xs) (getCompose ys)

instance (Show1 f, Show1 g) => Show1 (Compose f g) where
  liftShowsPrec one list precedence =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one list) (liftShowList one list)) "Compose" precedence . getCompose

instance (Eq1 f, Eq1 g, Eq a) => Eq (Compose f g a) where
  (==) = eq1

instance (Ord1 f, Ord1 g, Ord a) => Ord (Compose f g a) where
  compare = compare1

instance (Show1 f, Show1 g, Show a) => Show (Compose f g a) where
  showsPrec = showsPrec1
