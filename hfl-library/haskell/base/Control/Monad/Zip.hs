-- | Monads whose results can be paired by position.
module Control.Monad.Zip (MonadZip (..)) where

import Control.Applicative (liftA2)
import Data.Functor.Identity (Identity (..))
import Data.List.NonEmpty (NonEmpty)
import Data.List.NonEmpty qualified as NonEmpty
import Data.Monoid
import Data.Proxy (Proxy (..))

class Monad m => MonadZip m where
  mzip :: m a -> m b -> m (a, b)
  mzip = mzipWith (,)
  mzipWith :: (a -> b -> c) -> m a -> m b -> m c
  mzipWith f xs ys = uncurry f <$> mzip xs ys
  munzip :: m (a, b) -> (m a, m b)
  munzip = NonEmpty.unzip

instance MonadZip [] where
  mzipWith = zipWith
  munzip = unzip

instance MonadZip NonEmpty where
  mzipWith = NonEmpty.zipWith

instance MonadZip Identity where
  mzipWith = liftA2
  munzip (Identity (x, y)) = (Identity x, Identity y)

instance MonadZip Maybe where
  mzipWith = liftA2

instance MonadZip Dual where
  mzipWith = liftA2

instance MonadZip Sum where
  mzipWith = liftA2

instance MonadZip Product where
  mzipWith = liftA2

instance MonadZip First where
  mzipWith = liftA2

instance MonadZip Last where
  mzipWith = liftA2

instance MonadZip Proxy where
  mzipWith _ _ _ = Proxy
