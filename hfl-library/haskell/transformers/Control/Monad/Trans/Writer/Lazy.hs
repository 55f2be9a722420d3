{-# LANGUAGE UndecidableInstances #-}

-- | Computations that collect an output, running each step on demand.
module Control.Monad.Trans.Writer.Lazy
  ( WriterT (..), Writer, writer, runWriter, execWriter, execWriterT, mapWriterT, mapWriter, tell,
    listen, listens, pass, censor, liftCallCC, liftCatch
  ) where

import Hfl.Transformers

newtype WriterT w m a = WriterT {runWriterT :: m (a, w)}

type Writer w = WriterT w Identity

deriving instance Eq (m (a, w)) => Eq (WriterT w m a)
deriving instance Ord (m (a, w)) => Ord (WriterT w m a)

instance Show (m (a, w)) => Show (WriterT w m a) where
  showsPrec precedence = showsWrapped "WriterT" precedence . runWriterT

instance Functor m => Functor (WriterT w m) where
  fmap f (WriterT m) = WriterT (fmap (\ ~(x, w) -> (f x, w)) m)

instance Foldable m => Foldable (WriterT w m) where
  foldr f z = foldr (f . fst) z . runWriterT

instance Traversable m => Traversable (WriterT w m) where
  traverse f = fmap WriterT . traverse (\(x, w) -> (,w) <$> f x) . runWriterT

instance (Monoid w, Applicative m) => Applicative (WriterT w m) where
  pure x = WriterT (pure (x, mempty))
  WriterT mf <*> WriterT mx = WriterT (liftA2 (\ ~(f, w) ~(x, w') -> (f x, w <> w')) mf mx)

instance (Monoid w, Monad m) => Monad (WriterT w m) where
  WriterT m >>= next = WriterT $
    m >>= \ ~(x, w) -> runWriterT (next x) >>= \ ~(y, w') -> return (y, w <> w')

instance (Monoid w, Alternative m) => Alternative (WriterT w m) where
  empty = WriterT empty
  WriterT m <|> WriterT other = WriterT (m <|> other)

instance (Monoid w, MonadPlus m) => MonadPlus (WriterT w m)

instance (Monoid w, MonadFail m) => MonadFail (WriterT w m) where
  fail = WriterT . fail

instance (Monoid w, MonadFix m) => MonadFix (WriterT w m) where
  mfix f = WriterT (mfix (runWriterT . f . fst))

instance Monoid w => MonadTrans (WriterT w) where
  lift m = WriterT (m >>= \x -> return (x, mempty))

instance (Monoid w, MonadIO m) => MonadIO (WriterT w m) where
  liftIO = lift . liftIO

writer :: Monad m => (a, w) -> WriterT w m a
writer = WriterT . return

runWriter :: Writer w a -> (a, w)
runWriter = runIdentity . runWriterT

execWriter :: Writer w a -> w
execWriter = snd . runWriter

execWriterT :: Monad m => WriterT w m a -> m w
execWriterT (WriterT m) = m >>= \ ~(_, w) -> return w

mapWriterT :: (m (a, w) -> n (b, w')) -> WriterT w m a -> WriterT w' n b
mapWriterT f (WriterT m) = WriterT (f m)

mapWriter :: ((a, w) -> (b, w')) -> Writer w a -> Writer w' b
mapWriter = mapWriterT . fmap

tell :: Monad m => w -> WriterT w m ()
tell w = WriterT (return ((), w))

listen :: Monad m => WriterT w m a -> WriterT w m (a, w)
listen = listens id

listens :: Monad m => (w -> b) -> WriterT w m a -> WriterT w m (a, b)
listens f (WriterT m) = WriterT (m >>= \ ~(x, w) -> return ((x, f w), w))

pass :: Monad m => WriterT w m (a, w -> w) -> WriterT w m a
pass (WriterT m) = WriterT (m >>= \ ~((x, f), w) -> return (x, f w))

censor :: Monad m => (w -> w) -> WriterT w m a -> WriterT w m a
censor f = pass . fmap (,f)

liftCallCC :: Monoid w => CallCC m (a, w) (b, w) -> CallCC (WriterT w m) a b
liftCallCC callCC body = WriterT (callCC (\exit -> runWriterT (body (WriterT . exit . (,mempty)))))

liftCatch :: Catch e m (a, w) -> Catch e (WriterT w m) a
liftCatch catch (WriterT m) handler = WriterT (catch m (runWriterT . handler))
