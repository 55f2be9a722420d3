{-# LANGUAGE UndecidableInstances #-}

-- | Computations that may give up without a reason.
module Control.Monad.Trans.Maybe
  ( MaybeT (..), mapMaybeT, maybeToExceptT, exceptToMaybeT, liftCallCC, liftCatch, liftListen,
    liftPass,
    hoistMaybe
  ) where

import Control.Monad.Trans.Except (ExceptT (..))
import Data.Maybe (fromMaybe)
import Hfl.Transformers

newtype MaybeT m a = MaybeT {runMaybeT :: m (Maybe a)}

deriving instance Eq (m (Maybe a)) => Eq (MaybeT m a)
deriving instance Ord (m (Maybe a)) => Ord (MaybeT m a)

instance Show (m (Maybe a)) => Show (MaybeT m a) where
  showsPrec precedence = showsWrapped "MaybeT" precedence . runMaybeT

instance Functor m => Functor (MaybeT m) where
  fmap f (MaybeT m) = MaybeT (fmap (fmap f) m)

instance Foldable m => Foldable (MaybeT m) where
  foldr f z = foldr (flip (foldr f)) z . runMaybeT

instance Traversable m => Traversable (MaybeT m) where
  traverse f = fmap MaybeT . traverse (traverse f) . runMaybeT

instance Monad m => Applicative (MaybeT m) where
  pure x = MaybeT (return (Just x))
  (<*>) = ap
  m *> next = m >>= \_ -> next

instance Monad m => Monad (MaybeT m) where
  MaybeT m >>= next = MaybeT $ m >>= \result -> case result of
    Nothing -> return Nothing
    Just x -> runMaybeT (next x)

instance Monad m => Alternative (MaybeT m) where
  empty = MaybeT (return Nothing)
  MaybeT m <|> MaybeT other = MaybeT (m >>= maybe other (return . Just))

instance Monad m => MonadPlus (MaybeT m)

instance Monad m => MonadFail (MaybeT m) where
  fail _ = empty

instance MonadFix m => MonadFix (MaybeT m) where
  mfix f = MaybeT (mfix (runMaybeT . f . fromMaybe (error problem)))
    where
      problem = "mfix (MaybeT): inner computation returned Nothing"

instance MonadTrans MaybeT where
  lift m = MaybeT (m >>= \x -> return (Just x))

instance MonadIO m => MonadIO (MaybeT m) where
  liftIO = lift . liftIO

mapMaybeT :: (m (Maybe a) -> n (Maybe b)) -> MaybeT m a -> MaybeT n b
mapMaybeT f (MaybeT m) = MaybeT (f m)

maybeToExceptT :: Functor m => e -> MaybeT m a -> ExceptT e m a
maybeToExceptT e (MaybeT m) = ExceptT (maybe (Left e) Right <$> m)

exceptToMaybeT :: Functor m => ExceptT e m a -> MaybeT m a
exceptToMaybeT (ExceptT m) = MaybeT (either (const Nothing) Just <$> m)

liftCallCC :: CallCC m (Maybe a) (Maybe b) -> CallCC (MaybeT m) a b
liftCallCC callCC body = MaybeT (callCC (\exit -> runMaybeT (body (MaybeT . exit . Just))))

liftCatch :: Catch e m (Maybe a) -> Catch e (MaybeT m) a
liftCatch catch (MaybeT m) handler = MaybeT (catch m (runMaybeT . handler))

liftListen :: Monad m => Listen w m (Maybe a) -> Listen w (MaybeT m) a
liftListen listen = mapMaybeT (listenInside listen)

liftPass :: Monad m => Pass w m (Maybe a) -> Pass w (MaybeT m) a
liftPass pass = mapMaybeT (passInside pass)

hoistMaybe :: Applicative m => Maybe a -> MaybeT m a
hoistMaybe = MaybeT . pure
