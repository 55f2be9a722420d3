{-# LANGUAGE DerivingStrategies #-}

-- | Functors with application.
module Control.Applicative
  ( Applicative (..), Alternative (..), Const (..), WrappedMonad (..), ZipList (..)
  , (<$>), (<$), (<**>), liftA, liftA3, optional
  , asum
  ) where

import Data.Functor.Const
import Hfl.Base.Foldable (asum)
import Hfl.Base.Monad

infixl 4 <**>

(<**>) :: Applicative f => f a -> f (a -> b) -> f b
x <**> f = liftA2 (\y g -> g y) x f

liftA :: Applicative f => (a -> b) -> f a -> f b
liftA f x = pure f <*> x

liftA3 :: Applicative f => (a -> b -> c -> d) -> f a -> f b -> f c -> f d
liftA3 f x y z = liftA2 f x y <*> z

optional :: Alternative f => f a -> f (Maybe a)
optional x = fmap Just x <|> pure Nothing

newtype ZipList a = ZipList {getZipList :: [a]}
  deriving (Eq, Ord, Show, Read, Functor, Traversable)
  deriving newtype (Foldable)

instance Applicative ZipList where
  pure x = ZipList (repeat x)
  liftA2 f (ZipList xs) (ZipList ys) = ZipList (zipWith f xs ys)

instance Alternative ZipList where
  empty = ZipList []
  ZipList xs <|> ZipList ys = ZipList (xs ++ drop (length xs) ys)

newtype WrappedMonad m a = WrapMonad {unwrapMonad :: m a}

instance Monad m => Functor (WrappedMonad m) where
  fmap = liftM

instance Monad m => Applicative (WrappedMonad m) where
  pure x = WrapMonad (return x)
  (<*>) = ap

instance Monad m => Monad (WrappedMonad m) where
  WrapMonad m >>= k = WrapMonad (m >>= unwrapMonad . k)

instance MonadPlus m => Alternative (WrappedMonad m) where
  empty = WrapMonad mzero
  WrapMonad a <|> WrapMonad b = WrapMonad (mplus a b)


