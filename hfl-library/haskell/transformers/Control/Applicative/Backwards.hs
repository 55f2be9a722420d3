-- | Effects in the opposite order.
module Control.Applicative.Backwards (Backwards (..)) where

import Control.Applicative
import Data.Functor.Classes

newtype Backwards f a = Backwards {forwards :: f a}
  deriving (Functor, Foldable, Traversable, Eq1, Ord1)

instance Applicative f => Applicative (Backwards f) where
  pure = Backwards . pure
  Backwards f <*> Backwards x = Backwards (x <**> f)

instance Alternative f => Alternative (Backwards f) where
  empty = Backwards empty
  Backwards x <|> Backwards y = Backwards (x <|> y)

instance (Eq1 f, Eq a) => Eq (Backwards f a) where
  (==) = eq1

instance (Ord1 f, Ord a) => Ord (Backwards f a) where
  compare = compare1

instance (Show1 f, Show a) => Show (Backwards f a) where
  showsPrec precedence = showsUnaryWith showsPrec1 "Backwards" precedence . forwards
