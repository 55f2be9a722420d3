-- | Elements in the opposite order.
module Data.Functor.Reverse (Reverse (..)) where

import Control.Applicative (Alternative)
import Control.Applicative.Backwards
import Control.Monad (MonadPlus)
import Data.Functor.Classes
import Data.Monoid (Dual (..))

newtype Reverse f a = Reverse {getReverse :: f a}
  deriving (Functor, Applicative, Alternative, Monad, MonadFail, MonadPlus, Eq1, Ord1)

instance Foldable f => Foldable (Reverse f) where
  foldMap f = getDual . foldMap (Dual . f) . getReverse
  foldr f z = foldl (flip f) z . getReverse
  foldl f z = foldr (flip f) z . getReverse

instance Traversable f => Traversable (Reverse f) where
  traverse f = fmap Reverse . forwards . traverse (Backwards . f) . getReverse

instance (Eq1 f, Eq a) => Eq (Reverse f a) where
  (==) = eq1

instance (Ord1 f, Ord a) => Ord (Reverse f a) where
  compare = compare1

instance (Show1 f, Show a) => Show (Reverse f a) where
  showsPrec precedence = showsUnaryWith showsPrec1 "Reverse" precedence . getReverse
