-- | Monads in which an action may refer to its own result.
module Control.Monad.Fix (MonadFix (..), fix) where

import Data.Function (fix)
import Data.Functor.Identity (Identity (..))
import Data.List.NonEmpty (NonEmpty (..))
import Data.List.NonEmpty qualified as NonEmpty
import Data.Monoid
import Hfl.Base.ST
import System.IO (fixIO)

class Monad m => MonadFix m where
  mfix :: (a -> m a) -> m a

-- | For monads with at most one result, given the way to extract it.
fixThrough :: (m a -> a) -> (a -> m a) -> m a
fixThrough result f = fix (f . result)

instance MonadFix Maybe where
  mfix = fixThrough (maybe (errorWithoutStackTrace "mfix Maybe: Nothing") id)

instance MonadFix (Either e) where
  mfix = fixThrough (either (\_ -> errorWithoutStackTrace "mfix Either: Left") id)

instance MonadFix Identity where
  mfix = fixThrough runIdentity

instance MonadFix Dual where
  mfix = fixThrough getDual

instance MonadFix Sum where
  mfix = fixThrough getSum

instance MonadFix Product where
  mfix = fixThrough getProduct

instance MonadFix First where
  mfix f = First (mfix (getFirst . f))

instance MonadFix Last where
  mfix f = Last (mfix (getLast . f))

instance MonadFix [] where
  mfix f = take 1 first ++ if null first then [] else mfix (tail . f)
    where
      first = fixThrough head f

instance MonadFix NonEmpty where
  mfix f = NonEmpty.head (fixThrough NonEmpty.head f) :| mfix (NonEmpty.tail . f)

instance MonadFix ((->) r) where
  mfix f environment = fix (\x -> f x environment)

instance MonadFix IO where
  mfix = fixIO

instance MonadFix (ST s) where
  mfix f = ST (fixIO (\x -> case f x of ST action -> action))
