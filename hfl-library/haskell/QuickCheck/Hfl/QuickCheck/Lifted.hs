-- | Generators and shrinkers for type constructors.
module Hfl.QuickCheck.Lifted (module Hfl.QuickCheck.Lifted) where

import Data.Functor.Identity (Identity (..))
import Data.Map (Map)
import Data.Map qualified as Map
import Hfl.QuickCheck.Arbitrary
import Hfl.QuickCheck.Gen

class Arbitrary1 f where
  liftArbitrary :: Gen a -> Gen (f a)
  liftShrink :: (a -> [a]) -> f a -> [f a]
  liftShrink _ _ = []

class Arbitrary2 f where
  liftArbitrary2 :: Gen a -> Gen b -> Gen (f a b)
  liftShrink2 :: (a -> [a]) -> (b -> [b]) -> f a b -> [f a b]
  liftShrink2 _ _ _ = []

arbitrary1 :: (Arbitrary1 f, Arbitrary a) => Gen (f a)
arbitrary1 = liftArbitrary arbitrary

shrink1 :: (Arbitrary1 f, Arbitrary a) => f a -> [f a]
shrink1 = liftShrink shrink

arbitrary2 :: (Arbitrary2 f, Arbitrary a, Arbitrary b) => Gen (f a b)
arbitrary2 = liftArbitrary2 arbitrary arbitrary

shrink2 :: (Arbitrary2 f, Arbitrary a, Arbitrary b) => f a b -> [f a b]
shrink2 = liftShrink2 shrink shrink

instance Arbitrary1 [] where
  liftArbitrary = listOf
  liftShrink = shrinkList

instance Arbitrary1 Maybe where
  liftArbitrary gen = frequency [(1, pure Nothing), (3, Just <$> gen)]
  liftShrink smaller = maybe [] (\x -> Nothing : map Just (smaller x))

instance Arbitrary1 Identity where
  liftArbitrary = fmap Identity
  liftShrink = traverse

instance (Ord k, Arbitrary k) => Arbitrary1 (Map k) where
  liftArbitrary = fmap Map.fromList . listOf . liftArbitrary
  liftShrink = shrinkMapBy Map.fromList Map.toList . shrinkList . liftShrink

instance CoArbitrary a => Arbitrary1 ((->) a) where
  liftArbitrary gen = promote (`coarbitrary` gen)

instance Arbitrary a => Arbitrary1 (Either a) where { liftArbitrary = liftArbitrary2 arbitrary; liftShrink = liftShrink2 shrink }
instance Arbitrary a => Arbitrary1 ((,) a) where { liftArbitrary = liftArbitrary2 arbitrary; liftShrink = liftShrink2 shrink }

instance Arbitrary2 Either where
  liftArbitrary2 left right = oneof [Left <$> left, Right <$> right]
  liftShrink2 left right = either (map Left . left) (map Right . right)

instance Arbitrary2 (,) where
  liftArbitrary2 first second = (,) <$> first <*> second
  liftShrink2 first second (a, b) = map (,b) (first a) ++ map (a,) (second b)
