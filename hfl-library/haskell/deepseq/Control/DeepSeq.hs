-- | Evaluating a value all the way down.
module Control.DeepSeq (NFData (..), rwhnf, deepseq, force, ($!!), (<$!!>)) where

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
import Data.Proxy (Proxy)
import Data.Ratio (Ratio, denominator, numerator)
import Data.STRef (STRef)
import Data.Semigroup (Max (..), Min (..))
import Data.Void (Void)
import Data.Word (Word16, Word32, Word64, Word8)
import Numeric.Natural (Natural)

infixr 0 $!!
infixl 4 <$!!>

class NFData a where
  rnf :: a -> ()
  rnf = rwhnf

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

instance NFData ()
instance NFData Bool
instance NFData Ordering
instance NFData Char
instance NFData Int
instance NFData Int8
instance NFData Int16
instance NFData Int32
instance NFData Int64
instance NFData Integer
instance NFData Natural
instance NFData Word
instance NFData Word8
instance NFData Word16
instance NFData Word32
instance NFData Word64
instance NFData Float
instance NFData Double
instance NFData All
instance NFData Any
instance NFData Void
instance NFData (Fixed a)
instance NFData (Proxy a)
instance NFData (a -> b)
instance NFData (IORef a)
instance NFData (STRef s a)
instance NFData (MVar a)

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
