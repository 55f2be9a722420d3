{-# LANGUAGE DefaultSignatures #-}

-- | Evaluating a value all the way down.
module Control.DeepSeq (NFData (..), NFData1 (..), rnf1, NFData2 (..), rnf2, rwhnf, deepseq, force, ($!!), (<$!!>)) where

import Control.Applicative (ZipList (..))
import Control.Concurrent.MVar (MVar)
import Data.Array (Array, bounds)
import Data.Complex (Complex (..))
import Data.Fixed (Fixed)
import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import Data.IORef (IORef)
import Data.Int (Int16, Int32, Int64, Int8)
import Data.List.NonEmpty (NonEmpty (..))
import Data.Monoid (All, Any, Dual (..), First (..), Last (..), Product (..), Sum (..))
import Data.Ord (Down (..))
import Data.Proxy (Proxy (..))
import Data.Ratio (Ratio, denominator, numerator)
import Data.STRef (STRef)
import Data.Semigroup (Max (..), Min (..))
import Data.Void (Void)
import Data.Word (Word16, Word32, Word64, Word8)
import Hfl.Base.Generics (Generic (..))
import Hfl.Generic
import Numeric.Natural (Natural)

infixr 0 $!!
infixl 4 <$!!>

class NFData a where
  rnf :: a -> ()
  default rnf :: (Generic a, Fields NFData (Rep a)) => a -> ()
  rnf x = foldFields (Proxy @NFData) deepseq x ()

class NFData1 f where
  liftRnf :: (a -> ()) -> f a -> ()
  default liftRnf :: Foldable f => (a -> ()) -> f a -> ()
  liftRnf each = foldr (seq . each) ()

class NFData2 p where
  liftRnf2 :: (a -> ()) -> (b -> ()) -> p a b -> ()

rnf1 :: (NFData1 f, NFData a) => f a -> ()
rnf1 = liftRnf rnf

rnf2 :: (NFData2 p, NFData a, NFData b) => p a b -> ()
rnf2 = liftRnf2 rnf rnf

instance NFData1 []
instance NFData1 Maybe
instance NFData1 NonEmpty
instance NFData1 Identity
instance NFData a => NFData1 (Either a) where liftRnf = liftRnf2 rnf
instance NFData a => NFData1 ((,) a) where liftRnf = liftRnf2 rnf
instance NFData2 Either where liftRnf2 = either
instance NFData2 (,) where liftRnf2 first second (a, b) = first a `seq` second b

rwhnf :: a -> ()
rwhnf !_ = ()

deepseq :: NFData a => a -> b -> b
deepseq x y = rnf x `seq` y

force :: NFData a => a -> a
force x = x `deepseq` x

($!!) :: NFData a => (a -> b) -> a -> b
f $!! x = x `deepseq` f x

(<$!!>) :: (Monad m, NFData b) => (a -> b) -> m a -> m b
f <$!!> m = m >>= \x -> return $!! f x

instance NFData () where rnf = rwhnf
instance NFData Bool where rnf = rwhnf
instance NFData Ordering where rnf = rwhnf
instance NFData Char where rnf = rwhnf
instance NFData Int where rnf = rwhnf
instance NFData Int8 where rnf = rwhnf
instance NFData Int16 where rnf = rwhnf
instance NFData Int32 where rnf = rwhnf
instance NFData Int64 where rnf = rwhnf
instance NFData Integer where rnf = rwhnf
instance NFData Natural where rnf = rwhnf
instance NFData Word where rnf = rwhnf
instance NFData Word8 where rnf = rwhnf
instance NFData Word16 where rnf = rwhnf
instance NFData Word32 where rnf = rwhnf
instance NFData Word64 where rnf = rwhnf
instance NFData Float where rnf = rwhnf
instance NFData Double where rnf = rwhnf
instance NFData All where rnf = rwhnf
instance NFData Any where rnf = rwhnf
instance NFData Void where rnf = rwhnf
instance NFData (Fixed a) where rnf = rwhnf
instance NFData (Proxy a) where rnf = rwhnf
instance NFData (a -> b) where rnf = rwhnf
instance NFData (IORef a) where rnf = rwhnf
instance NFData (STRef s a) where rnf = rwhnf
instance NFData (MVar a) where rnf = rwhnf

deriving instance NFData a => NFData (Identity a)
deriving instance NFData a => NFData (Const a b)
deriving instance NFData a => NFData (ZipList a)
deriving instance NFData a => NFData (Down a)
deriving instance NFData a => NFData (Dual a)
deriving instance NFData a => NFData (Sum a)
deriving instance NFData a => NFData (Product a)
deriving instance NFData a => NFData (First a)
deriving instance NFData a => NFData (Last a)
deriving instance NFData a => NFData (Min a)
deriving instance NFData a => NFData (Max a)

instance NFData a => NFData [a] where
  rnf [] = ()
  rnf (x : xs) = rnf x `seq` rnf xs

instance NFData a => NFData (NonEmpty a) where
  rnf (x :| xs) = rnf (x : xs)

instance NFData a => NFData (Maybe a) where
  rnf = maybe () rnf

instance (NFData a, NFData b) => NFData (Either a b) where
  rnf = either rnf rnf

instance NFData a => NFData (Ratio a) where
  rnf r = rnf (numerator r, denominator r)

instance NFData a => NFData (Complex a) where
  rnf (x :+ y) = rnf (x, y)

instance (NFData i, NFData e) => NFData (Array i e) where
  rnf a = rnf (bounds a, foldr (:) [] a)

instance (NFData a, NFData b) => NFData (a, b) where
  rnf (a, b) = rnf a `seq` rnf b

instance (NFData a, NFData b, NFData c) => NFData (a, b, c) where
  rnf (a, b, c) = rnf a `seq` rnf b `seq` rnf c

instance (NFData a, NFData b, NFData c, NFData d) => NFData (a, b, c, d) where
  rnf (a, b, c, d) = rnf ((a, b), (c, d))

instance (NFData a, NFData b, NFData c, NFData d, NFData e) => NFData (a, b, c, d, e) where
  rnf (a, b, c, d, e) = rnf ((a, b), (c, d, e))

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f) => NFData (a, b, c, d, e, f) where
  rnf (a, b, c, d, e, f) = rnf ((a, b, c), (d, e, f))

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g) => NFData (a, b, c, d, e, f, g) where
  rnf (a, b, c, d, e, f, g) = rnf ((a, b, c), (d, e, f, g))
