{-# LANGUAGE UndecidableInstances #-}

-- | Parsers under monad transformers.
module Hfl.Megaparsec.Lifted () where

import Control.Monad.Trans.Class (lift)
import Control.Monad.Trans.Reader
import Control.Monad.Trans.State.Lazy qualified as Lazy
import Control.Monad.Trans.State.Strict qualified as Strict
import Control.Monad.Trans.Writer.Lazy
import Hfl.Megaparsec.Parser

instance MonadParsec e s m => MonadParsec e s (ReaderT r m) where
  label = mapReaderT . label
  try = mapReaderT try
  lookAhead = mapReaderT lookAhead
  notFollowedBy = mapReaderT notFollowedBy
  withRecovery recover p = ReaderT (\r -> withRecovery ((`runReaderT` r) . recover) (runReaderT p r))
  observing = mapReaderT observing
#include "Lifted.inc"

instance MonadParsec e s m => MonadParsec e s (Lazy.StateT v m) where
  label = Lazy.mapStateT . label
  try = Lazy.mapStateT try
  lookAhead p = Lazy.get >>= lift . lookAhead . Lazy.evalStateT p
  notFollowedBy p = Lazy.get >>= lift . notFollowedBy . Lazy.evalStateT p
  withRecovery recover p = Lazy.StateT (\v -> withRecovery ((`Lazy.runStateT` v) . recover) (Lazy.runStateT p v))
  observing p = Lazy.StateT (\v -> observed v <$> observing (Lazy.runStateT p v))
#include "Lifted.inc"

instance MonadParsec e s m => MonadParsec e s (Strict.StateT v m) where
  label = Strict.mapStateT . label
  try = Strict.mapStateT try
  lookAhead p = Strict.get >>= lift . lookAhead . Strict.evalStateT p
  notFollowedBy p = Strict.get >>= lift . notFollowedBy . Strict.evalStateT p
  withRecovery recover p = Strict.StateT (\v -> withRecovery ((`Strict.runStateT` v) . recover) (Strict.runStateT p v))
  observing p = Strict.StateT (\v -> observed v <$> observing (Strict.runStateT p v))
#include "Lifted.inc"

instance (Monoid w, MonadParsec e s m) => MonadParsec e s (WriterT w m) where
  label = mapWriterT . label
  try = mapWriterT try
  lookAhead = lift . lookAhead . fmap fst . runWriterT
  notFollowedBy = lift . notFollowedBy . runWriterT
  withRecovery recover = mapWriterT (withRecovery (runWriterT . recover))
  observing = mapWriterT (fmap (observed mempty) . observing)
#include "Lifted.inc"

-- | A failure leaves the transformer's part as it was.
observed :: v -> Either problem (a, v) -> (Either problem a, v)
observed before = either (\problem -> (Left problem, before)) (\(x, now) -> (Right x, now))
