{-# LANGUAGE TypeFamilies, UndecidableInstances #-}

-- | The monads that can change memory, each with its state token.
module Hfl.Primitive (PrimMonad (..), PrimBase (..)) where

import Control.Monad.Trans.Class (lift)
import Control.Monad.Trans.Cont (ContT)
import Control.Monad.Trans.Except (ExceptT)
import Control.Monad.Trans.Maybe (MaybeT)
import Control.Monad.Trans.Reader (ReaderT)
import Control.Monad.Trans.State.Lazy qualified as Lazy
import Control.Monad.Trans.State.Strict qualified as Strict
import Control.Monad.Trans.Writer (WriterT)
import Hfl.Base.ST (RealWorld, ST (..))

class Monad m => PrimMonad m where
  type PrimState m
  mutate :: IO a -> m a

class PrimMonad m => PrimBase m where
  asIO :: m a -> IO a

instance PrimMonad IO where { type PrimState IO = RealWorld; mutate action = action }
instance PrimMonad (ST s) where { type PrimState (ST s) = s; mutate = ST }
instance PrimMonad m => PrimMonad (Lazy.StateT x m) where { type PrimState (Lazy.StateT x m) = PrimState m; mutate = lift . mutate }
instance PrimMonad m => PrimMonad (Strict.StateT x m) where { type PrimState (Strict.StateT x m) = PrimState m; mutate = lift . mutate }
instance PrimMonad m => PrimMonad (ReaderT r m) where { type PrimState (ReaderT r m) = PrimState m; mutate = lift . mutate }
instance PrimMonad m => PrimMonad (ExceptT e m) where { type PrimState (ExceptT e m) = PrimState m; mutate = lift . mutate }
instance PrimMonad m => PrimMonad (MaybeT m) where { type PrimState (MaybeT m) = PrimState m; mutate = lift . mutate }
instance PrimMonad m => PrimMonad (ContT r m) where { type PrimState (ContT r m) = PrimState m; mutate = lift . mutate }
instance (Monoid w, PrimMonad m) => PrimMonad (WriterT w m) where { type PrimState (WriterT w m) = PrimState m; mutate = lift . mutate }

instance PrimBase IO where asIO action = action
instance PrimBase (ST s) where asIO (ST action) = action
