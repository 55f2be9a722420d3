-- | Wrappers that change how a value is generated, shrunk or shown.
module Test.QuickCheck.Modifiers
  ( Blind (..), Fixed (..), OrderedList (..), SortedList (..), NonEmptyList (..), InfiniteList (..)
  , Positive (..), Negative (..), NonZero (..), NonNegative (..), NonPositive (..), Large (..), Small (..)
  , ASCIIString (..), UnicodeString (..), PrintableString (..)
  ) where

import Data.Char (isAscii, isPrint)
import Data.List (sort)
import Test.QuickCheck.Arbitrary
import Test.QuickCheck.Gen

newtype Blind a = Blind {getBlind :: a} deriving (Eq, Ord, Num, Enum, Real, Integral, Functor)

instance Show (Blind a) where
  show _ = "(*)"

instance Arbitrary a => Arbitrary (Blind a) where
  arbitrary = Blind <$> arbitrary
  shrink = shrinkMap Blind getBlind

newtype Fixed a = Fixed {getFixed :: a} deriving (Eq, Ord, Show, Read, Num, Enum, Real, Integral, Functor)

instance Arbitrary a => Arbitrary (Fixed a) where
  arbitrary = Fixed <$> arbitrary

-- | The data is the prefix that is shown; the list repeats it for ever.
data InfiniteList a = InfiniteList {getInfiniteList :: [a], infiniteListInternalData :: [a]}

instance Show a => Show (InfiniteList a) where
  showsPrec d (InfiniteList _ period) = showParen (d > 10) (showString "cycle " . shows period)

instance Arbitrary a => Arbitrary (InfiniteList a) where
  arbitrary = repeating <$> vector 100
  shrink (InfiniteList _ period) = [repeating shorter | shorter@(_ : _) <- shrink period]

repeating :: [a] -> InfiniteList a
repeating period = InfiniteList (cycle period) period

newtype OrderedList a = Ordered {getOrdered :: [a]} deriving (Eq, Ord, Show, Read, Functor)

instance (Ord a, Arbitrary a) => Arbitrary (OrderedList a) where
  arbitrary = Ordered <$> orderedList
  shrink (Ordered x) = map Ordered (filter (\xs -> sort xs == xs) (shrink x))

newtype SortedList a = Sorted {getSorted :: [a]} deriving (Eq, Ord, Show, Read, Functor)

instance (Ord a, Arbitrary a) => Arbitrary (SortedList a) where
  arbitrary = Sorted <$> orderedList
  shrink (Sorted x) = map Sorted (map sort (shrink x))

newtype NonEmptyList a = NonEmpty {getNonEmpty :: [a]} deriving (Eq, Ord, Show, Read, Functor)

instance Arbitrary a => Arbitrary (NonEmptyList a) where
  arbitrary = NonEmpty <$> listOf1 arbitrary
  shrink (NonEmpty x) = map NonEmpty (filter (not . null) (shrink x))

newtype Positive a = Positive {getPositive :: a} deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Ord a, Arbitrary a) => Arbitrary (Positive a) where
  arbitrary = Positive <$> fmap abs arbitrary `suchThat` (> 0)
  shrink (Positive x) = map Positive (filter (> 0) (shrink x))

newtype Negative a = Negative {getNegative :: a} deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Ord a, Arbitrary a) => Arbitrary (Negative a) where
  arbitrary = Negative <$> fmap (negate . abs) arbitrary `suchThat` (< 0)
  shrink (Negative x) = map Negative (filter (< 0) (shrink x))

newtype NonZero a = NonZero {getNonZero :: a} deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Eq a, Arbitrary a) => Arbitrary (NonZero a) where
  arbitrary = NonZero <$> arbitrary `suchThat` (/= 0)
  shrink (NonZero x) = map NonZero (filter (/= 0) (shrink x))

newtype NonNegative a = NonNegative {getNonNegative :: a} deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Ord a, Arbitrary a) => Arbitrary (NonNegative a) where
  arbitrary = NonNegative <$> fmap abs arbitrary `suchThat` (>= 0)
  shrink (NonNegative x) = map NonNegative (filter (>= 0) (shrink x))

newtype NonPositive a = NonPositive {getNonPositive :: a} deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Ord a, Arbitrary a) => Arbitrary (NonPositive a) where
  arbitrary = NonPositive <$> fmap (negate . abs) arbitrary `suchThat` (<= 0)
  shrink (NonPositive x) = map NonPositive (filter (<= 0) (shrink x))

newtype Large a = Large {getLarge :: a} deriving (Eq, Ord, Show, Read, Num, Enum, Real, Integral, Functor)

instance (Integral a, Bounded a) => Arbitrary (Large a) where
  arbitrary = Large <$> arbitrarySizedBoundedIntegral
  shrink (Large x) = map Large (shrinkIntegral x)

newtype Small a = Small {getSmall :: a} deriving (Eq, Ord, Show, Read, Num, Enum, Real, Integral, Functor)

instance Integral a => Arbitrary (Small a) where
  arbitrary = Small <$> arbitrarySizedIntegral
  shrink (Small x) = map Small (shrinkIntegral x)

newtype ASCIIString = ASCIIString {getASCIIString :: String} deriving (Eq, Ord, Show, Read)

instance Arbitrary ASCIIString where
  arbitrary = ASCIIString <$> listOf arbitraryASCIIChar
  shrink (ASCIIString x) = map ASCIIString (filter (all isAscii) (shrink x))

newtype UnicodeString = UnicodeString {getUnicodeString :: String} deriving (Eq, Ord, Show, Read)

instance Arbitrary UnicodeString where
  arbitrary = UnicodeString <$> listOf arbitraryUnicodeChar
  shrink (UnicodeString x) = map UnicodeString (shrink x)

newtype PrintableString = PrintableString {getPrintableString :: String} deriving (Eq, Ord, Show, Read)

instance Arbitrary PrintableString where
  arbitrary = PrintableString <$> listOf arbitraryPrintableChar
  shrink (PrintableString x) = map PrintableString (filter (all isPrint) (shrink x))
