-- | Computations that read a shared environment.
module Control.Monad.Trans.Reader
  ( ReaderT (..), Reader, reader, runReader, mapReaderT, mapReader, withReaderT, withReader, ask,
    asks, local, liftCallCC, liftCatch
  ) where

import Hfl.Transformers

newtype ReaderT r m a = ReaderT {runReaderT :: r -> m a}

type Reader r = ReaderT r Identity

instance Functor m => Functor (ReaderT r m) where
  fmap f (ReaderT m) = ReaderT (\r -> fmap f (m r))
  x <$ ReaderT m = ReaderT (\r -> x <$ m r)

instance Applicative m => Applicative (ReaderT r m) where
  pure x = ReaderT (\_ -> pure x)
  ReaderT f <*> ReaderT m = ReaderT (\r -> f r <*> m r)
  ReaderT m *> ReaderT next = ReaderT (\r -> m r *> next r)
  ReaderT m <* ReaderT next = ReaderT (\r -> m r <* next r)
  liftA2 f (ReaderT m) (ReaderT next) = ReaderT (\r -> liftA2 f (m r) (next r))

instance Monad m => Monad (ReaderT r m) where
  ReaderT m >>= next = ReaderT (\r -> m r >>= \x -> runReaderT (next x) r)
  (>>) = (*>)

instance Alternative m => Alternative (ReaderT r m) where
  empty = ReaderT (\_ -> empty)
  ReaderT m <|> ReaderT other = ReaderT (\r -> m r <|> other r)

instance MonadPlus m => MonadPlus (ReaderT r m) where
  mzero = ReaderT (\_ -> mzero)
  mplus (ReaderT m) (ReaderT other) = ReaderT (\r -> mplus (m r) (other r))

instance MonadFail m => MonadFail (ReaderT r m) where
  fail = lift . fail

instance MonadFix m => MonadFix (ReaderT r m) where
  mfix f = ReaderT (\r -> mfix (\x -> runReaderT (f x) r))

instance MonadTrans (ReaderT r) where
  lift m = ReaderT (\_ -> m)

instance MonadIO m => MonadIO (ReaderT r m) where
  liftIO = lift . liftIO

reader :: Monad m => (r -> a) -> ReaderT r m a
reader f = ReaderT (\r -> return (f r))

runReader :: Reader r a -> r -> a
runReader (ReaderT m) r = runIdentity (m r)

mapReaderT :: (m a -> n b) -> ReaderT r m a -> ReaderT r n b
mapReaderT f (ReaderT m) = ReaderT (f . m)

mapReader :: (a -> b) -> Reader r a -> Reader r b
mapReader = fmap

withReaderT :: (r' -> r) -> ReaderT r m a -> ReaderT r' m a
withReaderT f (ReaderT m) = ReaderT (\r -> m (f r))

withReader :: (r' -> r) -> Reader r a -> Reader r' a
withReader = withReaderT

ask :: Monad m => ReaderT r m r
ask = ReaderT return

asks :: Monad m => (r -> a) -> ReaderT r m a
asks = reader

local :: (r -> r) -> ReaderT r m a -> ReaderT r m a
local = withReaderT

liftCallCC :: CallCC m a b -> CallCC (ReaderT r m) a b
liftCallCC callCC body = ReaderT $ \r ->
  callCC (\exit -> runReaderT (body (\x -> ReaderT (\_ -> exit x))) r)

liftCatch :: Catch e m a -> Catch e (ReaderT r m) a
liftCatch catch (ReaderT m) handler = ReaderT (\r -> m r `catch` \e -> runReaderT (handler e) r)
