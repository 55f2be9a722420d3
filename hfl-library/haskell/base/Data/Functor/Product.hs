-- | Two functors side by side.
module Data.Functor.Product (Product (..)) where

import Control.Applicative (Alternative (..))
import Control.Monad (MonadPlus)
import Data.Functor.Classes

data Product f g a = Pair (f a) (g a)
  deriving (Functor, Foldable, Traversable)

instance (Applicative f, Applicative g) => Applicative (Product f g) where
  pure x = Pair (pure x) (pure x)
  Pair fs gs <*> Pair xs ys = Pair (fs <*> xs) (gs <*> ys)

instance (Alternative f, Alternative g) => Alternative (Product f g) where
  empty = Pair empty empty
  Pair a b <|> Pair c d = Pair (a <|> c) (b <|> d)

instance (Monad f, Monad g) => Monad (Product f g) where
  Pair xs ys >>= next = Pair (xs >>= \x -> case next x of Pair l _ -> l) (ys >>= \y -> case next y of Pair _ r -> r)

instance (MonadPlus f, MonadPlus g) => MonadPlus (Product f g)

instance (Eq1 f, Eq1 g) => Eq1 (Product f g) where
  liftEq same (Pair a b) (Pair c d) = liftEq same a c && liftEq same b d

instance (Ord1 f, Ord1 g) => Ord1 (Product f g) where
  liftCompare order (Pair a b) (Pair c d) = liftCompare order a c <> liftCompare order b d

instance (Show1 f, Show1 g) => Show1 (Product f g) where
  liftShowsPrec one list precedence (Pair a b) =
    showsBinaryWith (liftShowsPrec one list) (liftShowsPrec one list) "Pair" precedence a b

instance (Eq1 f, Eq1 g, Eq a) => Eq (Product f g a) where
  (==) = eq1

instance (Ord1 f, Ord1 g, Ord a) => Ord (Product f g a) where
  compare = compare1

instance (Show1 f, Show1 g, Show a) => Show (Product f g a) where
  showsPrec = showsPrec1
