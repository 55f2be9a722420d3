{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | The class of monads that read an environment.
module Control.Monad.Reader.Class (MonadReader (..), asks) where

import Control.Monad.Trans.Class (lift)
import Control.Monad.Trans.Cont qualified as Cont
import Control.Monad.Trans.Except qualified as Except
import Control.Monad.Trans.Identity qualified as Identity
import Control.Monad.Trans.Maybe qualified as Maybe
import Control.Monad.Trans.RWS.Lazy qualified as LazyRWS
import Control.Monad.Trans.RWS.Strict qualified as StrictRWS
import Control.Monad.Trans.Reader qualified as Reader
import Control.Monad.Trans.State.Lazy qualified as LazyState
import Control.Monad.Trans.State.Strict qualified as StrictState
import Control.Monad.Trans.Writer.Lazy qualified as LazyWriter
import Control.Monad.Trans.Writer.Strict qualified as StrictWriter

class Monad m => MonadReader r m | m -> r where
  ask :: m r
  ask = reader id
  local :: (r -> r) -> m a -> m a
  reader :: (r -> a) -> m a
  reader f = ask >>= \r -> return (f r)

asks :: MonadReader r m => (r -> a) -> m a
asks = reader

instance MonadReader r ((->) r) where
  ask = id
  local f m = m . f
  reader = id

instance (Monoid w, Monad m) => MonadReader r (LazyRWS.RWST r w s m) where
  ask = LazyRWS.ask
  local = LazyRWS.local
  reader = LazyRWS.reader

instance Monad m => MonadReader r (Reader.ReaderT r m) where
  ask = Reader.ask
  local = Reader.local
  reader = Reader.reader

instance (Monoid w, Monad m) => MonadReader r (StrictRWS.RWST r w s m) where
  ask = StrictRWS.ask
  local = StrictRWS.local
  reader = StrictRWS.reader

instance MonadReader r m => MonadReader r (Cont.ContT answer m) where
  ask = lift ask
  local = Cont.liftLocal ask local

instance MonadReader r m => MonadReader r (Except.ExceptT e m) where
  ask = lift ask
  local = Except.mapExceptT . local

instance MonadReader r m => MonadReader r (Identity.IdentityT m) where
  ask = lift ask
  local = Identity.mapIdentityT . local

instance MonadReader r m => MonadReader r (LazyState.StateT s m) where
  ask = lift ask
  local = LazyState.mapStateT . local

instance (Monoid w, MonadReader r m) => MonadReader r (LazyWriter.WriterT w m) where
  ask = lift ask
  local = LazyWriter.mapWriterT . local

instance MonadReader r m => MonadReader r (Maybe.MaybeT m) where
  ask = lift ask
  local = Maybe.mapMaybeT . local

instance MonadReader r m => MonadReader r (StrictState.StateT s m) where
  ask = lift ask
  local = StrictState.mapStateT . local

instance (Monoid w, MonadReader r m) => MonadReader r (StrictWriter.WriterT w m) where
  ask = lift ask
  local = StrictWriter.mapWriterT . local
