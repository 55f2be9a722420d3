{-# LANGUAGE DefaultSignatures #-}

-- | Numbers that equal values share. Which numbers is not specified, and GHC's differ by release.
module Data.Hashable (Hashable (..), hashUsing, Hashed, hashed, unhashed, mapHashed) where

import Data.Bits (xor)
import Data.ByteString qualified as Bytes
import Data.ByteString.Lazy qualified as LazyBytes
import Data.Complex (Complex (..))
import Data.Fixed (Fixed (..))
import Data.Foldable (foldl', toList)
import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import Data.Int
import Data.IntMap (IntMap)
import Data.IntMap qualified as IntMap
import Data.IntSet (IntSet)
import Data.IntSet qualified as IntSet
import Data.List.NonEmpty (NonEmpty)
import Data.Map (Map)
import Data.Map qualified as Map
import Data.Proxy (Proxy (..))
import Data.Ratio (Ratio, denominator, numerator)
import Data.Sequence (Seq)
import Data.Set (Set)
import Data.Text qualified as Text
import Data.Text.Lazy qualified as LazyText
import Data.Tree (Tree (..))
import Data.Version (Version (..))
import Data.Void (Void, absurd)
import Data.Word
import GHC.Float (castDoubleToWord64, float2Double)
import Hfl.Base.Generics (Generic (..))
import Hfl.Generic
import Numeric.Natural (Natural)

infixl 0 `hashWithSalt`

class Eq a => Hashable a where
  hashWithSalt :: Int -> a -> Int
  hash :: a -> Int
  default hashWithSalt :: (Generic a, Fields Hashable (Rep a)) => Int -> a -> Int
  hashWithSalt salt x = foldFields (Proxy @Hashable) (flip hashWithSalt) x salt
  hash = hashWithSalt (-3750763034362895579)

hashUsing :: Hashable b => (a -> b) -> Int -> a -> Int
hashUsing key salt = hashWithSalt salt . key

-- | A step of FNV-1.
instance Hashable Int where
  hashWithSalt salt n = xor (salt * 1099511628211) n
  hash = id

instance Hashable Int8 where { hashWithSalt = hashUsing hash; hash = fromIntegral }
instance Hashable Int16 where { hashWithSalt = hashUsing hash; hash = fromIntegral }
instance Hashable Int32 where { hashWithSalt = hashUsing hash; hash = fromIntegral }
instance Hashable Int64 where { hashWithSalt = hashUsing hash; hash = fromIntegral }
instance Hashable Word where { hashWithSalt = hashUsing hash; hash = fromIntegral }
instance Hashable Word8 where { hashWithSalt = hashUsing hash; hash = fromIntegral }
instance Hashable Word16 where { hashWithSalt = hashUsing hash; hash = fromIntegral }
instance Hashable Word32 where { hashWithSalt = hashUsing hash; hash = fromIntegral }
instance Hashable Word64 where { hashWithSalt = hashUsing hash; hash = fromIntegral }
instance Hashable Integer where { hashWithSalt = hashUsing hash; hash = fromIntegral }
instance Hashable Natural where { hashWithSalt = hashUsing hash; hash = fromIntegral }
instance Hashable () where { hashWithSalt = hashUsing hash; hash = fromEnum }
instance Hashable Bool where { hashWithSalt = hashUsing hash; hash = fromEnum }
instance Hashable Ordering where { hashWithSalt = hashUsing hash; hash = fromEnum }
instance Hashable Char where { hashWithSalt = hashUsing hash; hash = fromEnum }

-- | The two zeros are equal.
instance Hashable Double where hashWithSalt = hashUsing (\x -> if x == 0 then 0 else castDoubleToWord64 x)
instance Hashable Float where hashWithSalt = hashUsing float2Double
instance Hashable Void where hashWithSalt _ = absurd
instance Hashable (Proxy a) where hashWithSalt = const
instance Hashable (Fixed a) where hashWithSalt salt (MkFixed n) = hashWithSalt salt n
instance Hashable Version where hashWithSalt = hashUsing versionBranch
instance Hashable Text.Text where hashWithSalt = hashUsing Text.unpack
instance Hashable LazyText.Text where hashWithSalt = hashUsing LazyText.unpack
instance Hashable Bytes.ByteString where hashWithSalt = hashUsing Bytes.unpack
instance Hashable LazyBytes.ByteString where hashWithSalt = hashUsing LazyBytes.unpack
instance Hashable IntSet where hashWithSalt = hashUsing IntSet.toList

instance Hashable a => Hashable [a] where hashWithSalt salt xs = foldl' hashWithSalt salt xs `hashWithSalt` length xs
instance Hashable a => Hashable (NonEmpty a) where hashWithSalt = hashUsing toList
instance Hashable a => Hashable (Maybe a) where hashWithSalt = hashUsing toList
instance Hashable a => Hashable (Set a) where hashWithSalt = hashUsing toList
instance Hashable a => Hashable (Seq a) where hashWithSalt = hashUsing toList
instance Hashable a => Hashable (IntMap a) where hashWithSalt = hashUsing IntMap.toList
instance Hashable a => Hashable (Identity a) where hashWithSalt = hashUsing runIdentity
instance Hashable a => Hashable (Const a b) where hashWithSalt = hashUsing getConst
instance Hashable a => Hashable (Ratio a) where hashWithSalt = hashUsing (\r -> (numerator r, denominator r))
instance Hashable a => Hashable (Complex a) where hashWithSalt salt (x :+ y) = hashWithSalt salt (x, y)
instance Hashable a => Hashable (Tree a) where hashWithSalt salt (Node x children) = hashWithSalt salt (x, children)
instance (Hashable k, Hashable a) => Hashable (Map k a) where hashWithSalt = hashUsing Map.toList

instance (Hashable a, Hashable b) => Hashable (Either a b) where
  hashWithSalt salt = either (hashWithSalt (hashWithSalt salt False)) (hashWithSalt (hashWithSalt salt True))

instance (Hashable a, Hashable b) => Hashable (a, b) where
  hashWithSalt salt (a, b) = salt `hashWithSalt` a `hashWithSalt` b

instance (Hashable a, Hashable b, Hashable c) => Hashable (a, b, c) where
  hashWithSalt salt (a, b, c) = hashWithSalt salt ((a, b), c)

instance (Hashable a, Hashable b, Hashable c, Hashable d) => Hashable (a, b, c, d) where
  hashWithSalt salt (a, b, c, d) = hashWithSalt salt ((a, b), (c, d))

instance (Hashable a, Hashable b, Hashable c, Hashable d, Hashable e) => Hashable (a, b, c, d, e) where
  hashWithSalt salt (a, b, c, d, e) = hashWithSalt salt ((a, b), (c, d, e))

-- | A value with its hash.
data Hashed a = Hashed a !Int

instance Eq a => Eq (Hashed a) where
  Hashed x h == Hashed y h' = h == h' && x == y

instance Ord a => Ord (Hashed a) where
  compare a b = compare (unhashed a) (unhashed b)

instance Show a => Show (Hashed a) where
  showsPrec precedence (Hashed x _) = showParen (precedence > 10) (showString "hashed " . showsPrec 11 x)

instance Eq a => Hashable (Hashed a) where
  hashWithSalt = hashUsing hash
  hash (Hashed _ h) = h

hashed :: Hashable a => a -> Hashed a
hashed x = Hashed x (hash x)

unhashed :: Hashed a -> a
unhashed (Hashed x _) = x

mapHashed :: Hashable b => (a -> b) -> Hashed a -> Hashed b
mapHashed f = hashed . f . unhashed
