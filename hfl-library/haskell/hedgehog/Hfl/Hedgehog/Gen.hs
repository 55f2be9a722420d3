{-# LANGUAGE TypeFamilies #-}

-- | Generators whose values come with the tree of their smaller variants.
module Hfl.Hedgehog.Gen (module Hfl.Hedgehog.Gen) where

import Control.Applicative (Alternative (..), liftA2)
import Control.Monad (MonadPlus)
import Data.Functor.Identity (Identity)
import Data.Kind (Type)
import Data.Maybe (mapMaybe)
import Data.Tree (Tree (..))
import Hfl.QuickCheck.Gen (QCGen, derived)

newtype Size = Size {unSize :: Int}
  deriving (Eq, Ord, Num, Real, Enum, Integral)

instance Show Size where
  showsPrec d (Size n) = showParen (d > 10) (showString "Size " . showsPrec 11 n)

data Range a = Range a (Size -> (a, a))
  deriving (Functor)

origin :: Range a -> a
origin (Range start _) = start

bounds :: Size -> Range a -> (a, a)
bounds size (Range _ at) = at size

lowerBound, upperBound :: Ord a => Size -> Range a -> a
lowerBound size = uncurry min . bounds size
upperBound size = uncurry max . bounds size

-- | A range whose ends have gone some part of the way from its origin, and at size 99 all of it.
growing :: Ord a => (Rational -> a -> a -> a) -> a -> a -> a -> Range a
growing towards start x y = Range start $ \size ->
  let reach = max (min x y) . min (max x y) . towards (fromIntegral (max 0 (min 99 size)) / 99) start
  in (reach x, reach y)

-- | Shortens the distance between two numbers, which may not fit their type.
wholly :: Integral a => (Integer -> Integer) -> a -> a -> a
wholly shorten start end = fromInteger (toInteger start + shorten (toInteger end - toInteger start))

steeply :: Floating a => a -> a -> a
steeply part distance = signum distance * ((abs distance + 1) ** part - 1)

-- | It gives nothing where it discards. It has no effects, whatever its base monad.
newtype GenT (m :: Type -> Type) a = GenT {grow :: Size -> QCGen -> Maybe (Tree a)}

type Gen = GenT Identity

instance Functor (GenT m) where
  fmap f (GenT gen) = GenT (\size seed -> fmap f <$> gen size seed)

-- | Either side may shrink at any step, whereas after '>>=' the first may not once the second has.
instance Applicative (GenT m) where
  pure x = GenT (\_ _ -> Just (Node x []))
  GenT left <*> GenT right = GenT (\size seed -> liftA2 both (left size (derived 1 seed)) (right size (derived 2 seed)))
    where both one@(Node f fs) other@(Node x xs) = Node (f x) (map (`both` other) fs ++ map (both one) xs)

instance Monad (GenT m) where
  GenT first >>= rest = GenT $ \size seed ->
    let continue (Node x smaller) = (\(Node y more) -> Node y (mapMaybe continue smaller ++ more)) <$> grow (rest x) size (derived 2 seed)
    in first size (derived 1 seed) >>= continue

instance MonadFail (GenT m) where
  fail = errorWithoutStackTrace

instance Alternative (GenT m) where
  empty = GenT (\_ _ -> Nothing)
  GenT one <|> GenT other = GenT (\size seed -> one size (derived 1 seed) <|> other size (derived 2 seed))

instance MonadPlus (GenT m)

instance Semigroup a => Semigroup (GenT m a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (GenT m a) where
  mempty = pure mempty

class Monad m => MonadGen m where
  type GenBase m :: Type -> Type
  toGenT :: m a -> GenT (GenBase m) a
  fromGenT :: GenT (GenBase m) a -> m a

instance MonadGen (GenT m) where
  type GenBase (GenT m) = m
  toGenT = id
  fromGenT = id

making :: MonadGen m => (Size -> QCGen -> Maybe (Tree a)) -> m a
making = fromGenT . GenT

growth :: MonadGen m => m a -> Size -> QCGen -> Maybe (Tree a)
growth = grow . toGenT
