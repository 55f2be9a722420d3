-- | The default generator of each type, and how its values shrink.
module Hfl.QuickCheck.Arbitrary
  ( Arbitrary (..), module Hfl.QuickCheck.Basic, module Hfl.QuickCheck.CoArbitrary
  , vector, orderedList, infiniteList, shrinkMap, applyArbitrary2, applyArbitrary3, applyArbitrary4
  ) where

import Data.Char (isUpper, toLower)
import Data.Complex (Complex (..))
import Data.Fixed (Fixed, HasResolution)
import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import Data.Int (Int16, Int32, Int64, Int8)
import qualified Data.IntMap as IntMap
import qualified Data.IntSet as IntSet
import Data.Foldable (toList)
import Data.List (sort)
import qualified Data.Map as Map
import Data.Monoid (All (..), Any (..), Dual (..), First (..), Last (..), Product (..), Sum (..))
import Data.Ratio (Ratio)
import qualified Data.Sequence as Seq
import qualified Data.Set as Set
import Data.Tree (Tree (..))
import Data.Version (Version, makeVersion)
import Data.Word (Word16, Word32, Word64, Word8)
import Control.Applicative (ZipList (..))
import Hfl.QuickCheck.Basic
import Hfl.QuickCheck.CoArbitrary
import Hfl.QuickCheck.Gen
import System.Exit (ExitCode (..))

class Arbitrary a where
  arbitrary :: Gen a
  shrink :: a -> [a]
  shrink _ = []

vector :: Arbitrary a => Int -> Gen [a]
vector count = vectorOf count arbitrary

orderedList :: (Ord a, Arbitrary a) => Gen [a]
orderedList = sort <$> arbitrary

infiniteList :: Arbitrary a => Gen [a]
infiniteList = infiniteListOf arbitrary

shrinkMap :: Arbitrary a => (a -> b) -> (b -> a) -> b -> [b]
shrinkMap to from = shrinkMapBy to from shrink

applyArbitrary2 :: (Arbitrary a, Arbitrary b) => (a -> b -> r) -> Gen r
applyArbitrary2 f = f <$> arbitrary <*> arbitrary

applyArbitrary3 :: (Arbitrary a, Arbitrary b, Arbitrary c) => (a -> b -> c -> r) -> Gen r
applyArbitrary3 f = applyArbitrary2 f <*> arbitrary

applyArbitrary4 :: (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d) => (a -> b -> c -> d -> r) -> Gen r
applyArbitrary4 f = applyArbitrary3 f <*> arbitrary

instance (CoArbitrary a, Arbitrary b) => Arbitrary (a -> b) where
  arbitrary = promote (\x -> coarbitrary x arbitrary)

instance Arbitrary () where
  arbitrary = pure ()

instance Arbitrary Bool where
  arbitrary = elements [False, True]
  shrink b = [False | b]

instance Arbitrary Ordering where
  arbitrary = elements [LT, EQ, GT]
  shrink order = takeWhile (/= order) [EQ, LT, GT]

instance Arbitrary Char where
  arbitrary = frequency [(3, arbitraryASCIIChar), (1, arbitraryUnicodeChar)]
  shrink c = [toLower c | isUpper c, toLower c /= c] ++ takeWhile (/= c) "abcABC123 \n"

instance Arbitrary a => Arbitrary (Maybe a) where
  arbitrary = frequency [(1, pure Nothing), (3, Just <$> arbitrary)]
  shrink = maybe [] (\x -> Nothing : map Just (shrink x))

instance (Arbitrary a, Arbitrary b) => Arbitrary (Either a b) where
  arbitrary = oneof [Left <$> arbitrary, Right <$> arbitrary]
  shrink = either (map Left . shrink) (map Right . shrink)

instance Arbitrary a => Arbitrary [a] where
  arbitrary = listOf arbitrary
  shrink = shrinkList shrink

instance (Arbitrary a, Arbitrary b) => Arbitrary (a, b) where
  arbitrary = applyArbitrary2 (,)
  shrink (a, b) = [(x, b) | x <- shrink a] ++ [(a, y) | y <- shrink b]

instance (Arbitrary a, Arbitrary b, Arbitrary c) => Arbitrary (a, b, c) where
  arbitrary = applyArbitrary3 (,,)
  shrink (a, b, c) = [(x, y, z) | (x, (y, z)) <- shrink (a, (b, c))]

instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d) => Arbitrary (a, b, c, d) where
  arbitrary = applyArbitrary4 (,,,)
  shrink (a, b, c, d) = [(w, x, y, z) | (w, (x, y, z)) <- shrink (a, (b, c, d))]

instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d, Arbitrary e) => Arbitrary (a, b, c, d, e) where
  arbitrary = applyArbitrary4 (,,,,) <*> arbitrary
  shrink (a, b, c, d, e) = [(v, w, x, y, z) | (v, (w, x, y, z)) <- shrink (a, (b, c, d, e))]

instance Integral a => Arbitrary (Ratio a) where
  arbitrary = arbitrarySizedFractional
  shrink = shrinkRealFrac

instance Arbitrary a => Arbitrary (Complex a) where
  arbitrary = applyArbitrary2 (:+)
  shrink (re :+ im) = map (uncurry (:+)) (shrink (re, im))

instance (Ord k, Arbitrary k, Arbitrary v) => Arbitrary (Map.Map k v) where
  arbitrary = Map.fromList <$> arbitrary
  shrink = shrinkMap Map.fromList Map.toList

instance (Ord a, Arbitrary a) => Arbitrary (Set.Set a) where
  arbitrary = Set.fromList <$> arbitrary
  shrink = shrinkMap Set.fromList Set.toList

instance Arbitrary a => Arbitrary (IntMap.IntMap a) where
  arbitrary = IntMap.fromList <$> arbitrary
  shrink = shrinkMap IntMap.fromList IntMap.toList

instance Arbitrary IntSet.IntSet where
  arbitrary = IntSet.fromList <$> arbitrary
  shrink = shrinkMap IntSet.fromList IntSet.toList

instance Arbitrary a => Arbitrary (Seq.Seq a) where
  arbitrary = Seq.fromList <$> arbitrary
  shrink = shrinkMap Seq.fromList toList

instance Arbitrary Int where
  arbitrary = arbitrarySizedIntegral
  shrink = shrinkIntegral

instance Arbitrary Integer where
  arbitrary = arbitrarySizedIntegral
  shrink = shrinkIntegral

instance Arbitrary Word where
  arbitrary = arbitrarySizedNatural
  shrink = shrinkIntegral

instance Arbitrary Int8 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Int16 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Int32 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Int64 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Word8 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Word16 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Word32 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Word64 where
  arbitrary = arbitrarySizedBoundedIntegral
  shrink = shrinkIntegral

instance Arbitrary Double where
  arbitrary = arbitrarySizedFractional
  shrink = shrinkDecimal

instance Arbitrary Float where
  arbitrary = arbitrarySizedFractional
  shrink = shrinkDecimal

instance Arbitrary a => Arbitrary (Identity a) where
  arbitrary = Identity <$> arbitrary
  shrink = shrinkMap Identity runIdentity

instance Arbitrary a => Arbitrary (ZipList a) where
  arbitrary = ZipList <$> arbitrary
  shrink = shrinkMap ZipList getZipList

instance Arbitrary a => Arbitrary (Sum a) where
  arbitrary = Sum <$> arbitrary
  shrink = shrinkMap Sum getSum

instance Arbitrary a => Arbitrary (Product a) where
  arbitrary = Product <$> arbitrary
  shrink = shrinkMap Product getProduct

instance Arbitrary a => Arbitrary (Dual a) where
  arbitrary = Dual <$> arbitrary
  shrink = shrinkMap Dual getDual

instance Arbitrary a => Arbitrary (First a) where
  arbitrary = First <$> arbitrary
  shrink = shrinkMap First getFirst

instance Arbitrary a => Arbitrary (Last a) where
  arbitrary = Last <$> arbitrary
  shrink = shrinkMap Last getLast

instance Arbitrary a => Arbitrary (Const a b) where
  arbitrary = Const <$> arbitrary
  shrink = shrinkMap Const getConst

instance Arbitrary All where
  arbitrary = All <$> arbitrary
  shrink = shrinkMap All getAll

instance Arbitrary Any where
  arbitrary = Any <$> arbitrary
  shrink = shrinkMap Any getAny

instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d, Arbitrary e, Arbitrary f) => Arbitrary (a, b, c, d, e, f) where
  arbitrary = (\(a, b, c, d, (e, f)) -> (a, b, c, d, e, f)) <$> arbitrary
  shrink (a, b, c, d, e, f) = [(a, b, c, d, e, f) | (a, b, c, d, (e, f)) <- shrink (a, b, c, d, (e, f))]

instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d, Arbitrary e, Arbitrary f, Arbitrary g) => Arbitrary (a, b, c, d, e, f, g) where
  arbitrary = (\(a, b, c, d, (e, f, g)) -> (a, b, c, d, e, f, g)) <$> arbitrary
  shrink (a, b, c, d, e, f, g) = [(a, b, c, d, e, f, g) | (a, b, c, d, (e, f, g)) <- shrink (a, b, c, d, (e, f, g))]

instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d, Arbitrary e, Arbitrary f, Arbitrary g, Arbitrary h) => Arbitrary (a, b, c, d, e, f, g, h) where
  arbitrary = (\(a, b, c, d, (e, f, g, h)) -> (a, b, c, d, e, f, g, h)) <$> arbitrary
  shrink (a, b, c, d, e, f, g, h) = [(a, b, c, d, e, f, g, h) | (a, b, c, d, (e, f, g, h)) <- shrink (a, b, c, d, (e, f, g, h))]

instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d, Arbitrary e, Arbitrary f, Arbitrary g, Arbitrary h, Arbitrary i) => Arbitrary (a, b, c, d, e, f, g, h, i) where
  arbitrary = (\(a, b, c, d, (e, f, g, h, i)) -> (a, b, c, d, e, f, g, h, i)) <$> arbitrary
  shrink (a, b, c, d, e, f, g, h, i) = [(a, b, c, d, e, f, g, h, i) | (a, b, c, d, (e, f, g, h, i)) <- shrink (a, b, c, d, (e, f, g, h, i))]

instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d, Arbitrary e, Arbitrary f, Arbitrary g, Arbitrary h, Arbitrary i, Arbitrary j) => Arbitrary (a, b, c, d, e, f, g, h, i, j) where
  arbitrary = (\(a, b, c, d, (e, f, g, h, i, j)) -> (a, b, c, d, e, f, g, h, i, j)) <$> arbitrary
  shrink (a, b, c, d, e, f, g, h, i, j) = [(a, b, c, d, e, f, g, h, i, j) | (a, b, c, d, (e, f, g, h, i, j)) <- shrink (a, b, c, d, (e, f, g, h, i, j))]

instance HasResolution a => Arbitrary (Fixed a) where
  arbitrary = arbitrarySizedFractional
  shrink = shrinkDecimal

instance Arbitrary a => Arbitrary (Tree a) where
  arbitrary = sized (\size -> chooseInt (0, size) >>= withDescendants)
    where
      withDescendants count = Node <$> arbitrary <*> forest count
      forest 0 = pure []
      forest count = chooseInt (1, count) >>= \first -> (:) <$> withDescendants (first - 1) <*> forest (count - first)
  shrink (Node x children) = children ++ map (uncurry Node) (shrink (x, children))

instance Arbitrary Version where
  arbitrary = makeVersion <$> scale (min 5) (listOf1 arbitrarySizedNatural)

instance Arbitrary ExitCode where
  arbitrary = frequency [(1, pure ExitSuccess), (3, ExitFailure <$> arbitrary)]
