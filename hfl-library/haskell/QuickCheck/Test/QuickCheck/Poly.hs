-- | Types to stand for the variables of a polymorphic property.
module Test.QuickCheck.Poly (A (..), B (..), C (..), OrdA (..), OrdB (..), OrdC (..)) where

import Test.QuickCheck.Arbitrary
import Test.QuickCheck.Gen (Gen)

natural :: Gen Integer
natural = (+ 1) <$> arbitrarySizedNatural

smaller :: Integer -> [Integer]
smaller = filter (> 0) . shrink

newtype A = A {unA :: Integer} deriving (Eq, CoArbitrary)

instance Show A where
  showsPrec d = showsPrec d . unA

instance Arbitrary A where
  arbitrary = A <$> natural
  shrink = map A . smaller . unA

newtype B = B {unB :: Integer} deriving (Eq, CoArbitrary)

instance Show B where
  showsPrec d = showsPrec d . unB

instance Arbitrary B where
  arbitrary = B <$> natural
  shrink = map B . smaller . unB

newtype C = C {unC :: Integer} deriving (Eq, CoArbitrary)

instance Show C where
  showsPrec d = showsPrec d . unC

instance Arbitrary C where
  arbitrary = C <$> natural
  shrink = map C . smaller . unC

newtype OrdA = OrdA {unOrdA :: Integer} deriving (Eq, Ord, Num, CoArbitrary)

instance Show OrdA where
  showsPrec d = showsPrec d . unOrdA

instance Arbitrary OrdA where
  arbitrary = OrdA <$> natural
  shrink = map OrdA . smaller . unOrdA

newtype OrdB = OrdB {unOrdB :: Integer} deriving (Eq, Ord, Num, CoArbitrary)

instance Show OrdB where
  showsPrec d = showsPrec d . unOrdB

instance Arbitrary OrdB where
  arbitrary = OrdB <$> natural
  shrink = map OrdB . smaller . unOrdB

newtype OrdC = OrdC {unOrdC :: Integer} deriving (Eq, Ord, Num, CoArbitrary)

instance Show OrdC where
  showsPrec d = showsPrec d . unOrdC

instance Arbitrary OrdC where
  arbitrary = OrdC <$> natural
  shrink = map OrdC . smaller . unOrdC
