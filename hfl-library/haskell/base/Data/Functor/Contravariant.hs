-- | Types that consume values, and so map backwards.
module Data.Functor.Contravariant
  ( Contravariant (..), phantom, (>$<), (>$$<), ($<)
  , Predicate (..), Comparison (..), defaultComparison
  , Equivalence (..), defaultEquivalence, comparisonEquivalence, Op (..)
  ) where

import Control.Category qualified as Category
import Data.Function (on)
import Data.Functor.Compose (Compose (..))
import Data.Functor.Const (Const (..))
import Data.Proxy (Proxy (..))
import Data.Semigroup (Semigroup (..), stimesIdempotentMonoid)

infixl 4 >$, $<, >$<, >$$<

class Contravariant f where
  contramap :: (a' -> a) -> f a -> f a'
  (>$) :: b -> f b -> f a
  x >$ consumer = contramap (\_ -> x) consumer

phantom :: (Functor f, Contravariant f) => f a -> f b
phantom x = () >$ (() <$ x)

(>$<) :: Contravariant f => (a -> b) -> f b -> f a
(>$<) = contramap

(>$$<) :: Contravariant f => f b -> (a -> b) -> f a
(>$$<) = flip contramap

($<) :: Contravariant f => f b -> b -> f a
($<) = flip (>$)

instance Contravariant (Const a) where
  contramap _ = Const . getConst

instance Contravariant Proxy where
  contramap _ _ = Proxy

instance (Functor f, Contravariant g) => Contravariant (Compose f g) where
  contramap f = Compose . fmap (contramap f) . getCompose

newtype Predicate a = Predicate {getPredicate :: a -> Bool}

instance Contravariant Predicate where
  contramap f (Predicate p) = Predicate (p . f)

instance Semigroup (Predicate a) where
  p <> q = Predicate (\x -> getPredicate p x && getPredicate q x)
  stimes = stimesIdempotentMonoid

instance Monoid (Predicate a) where
  mempty = Predicate (\_ -> True)

newtype Comparison a = Comparison {getComparison :: a -> a -> Ordering}
  deriving (Semigroup, Monoid)

instance Contravariant Comparison where
  contramap f (Comparison order) = Comparison (order `on` f)

defaultComparison :: Ord a => Comparison a
defaultComparison = Comparison compare

newtype Equivalence a = Equivalence {getEquivalence :: a -> a -> Bool}

instance Contravariant Equivalence where
  contramap f (Equivalence same) = Equivalence (same `on` f)

instance Semigroup (Equivalence a) where
  p <> q = Equivalence (\x y -> getEquivalence p x y && getEquivalence q x y)
  stimes = stimesIdempotentMonoid

instance Monoid (Equivalence a) where
  mempty = Equivalence (\_ _ -> True)

defaultEquivalence :: Eq a => Equivalence a
defaultEquivalence = Equivalence (==)

comparisonEquivalence :: Comparison a -> Equivalence a
comparisonEquivalence (Comparison order) = Equivalence (\x y -> order x y == EQ)

newtype Op a b = Op {getOp :: b -> a}
  deriving (Semigroup, Monoid)

instance Contravariant (Op a) where
  contramap f (Op g) = Op (g . f)

instance Category.Category Op where
  id = Op id
  Op f . Op g = Op (g . f)
