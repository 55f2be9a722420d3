{-# LANGUAGE UndecidableInstances #-}

-- | Computations that may stop with an error value.
module Control.Monad.Trans.Except
  ( ExceptT (..), Except, runExceptT, runExcept, except, mapExceptT, mapExcept, withExceptT,
    withExcept, throwE, catchE, liftCallCC, liftListen, liftPass,
    handleE, tryE, finallyE
  ) where

import Hfl.Transformers

newtype ExceptT e m a = ExceptT (m (Either e a))

type Except e = ExceptT e Identity

deriving instance Eq (m (Either e a)) => Eq (ExceptT e m a)
deriving instance Ord (m (Either e a)) => Ord (ExceptT e m a)

instance Show (m (Either e a)) => Show (ExceptT e m a) where
  showsPrec precedence = showsWrapped "ExceptT" precedence . runExceptT

instance Functor m => Functor (ExceptT e m) where
  fmap f (ExceptT m) = ExceptT (fmap (fmap f) m)

instance Foldable m => Foldable (ExceptT e m) where
  foldr f z = foldr (flip (foldr f)) z . runExceptT

instance Traversable m => Traversable (ExceptT e m) where
  traverse f = fmap ExceptT . traverse (traverse f) . runExceptT

instance Monad m => Applicative (ExceptT e m) where
  pure x = ExceptT (return (Right x))
  (<*>) = ap
  m *> next = m >>= \_ -> next

instance Monad m => Monad (ExceptT e m) where
  ExceptT m >>= next = ExceptT $ m >>= \result -> case result of
    Left e -> return (Left e)
    Right x -> runExceptT (next x)

instance (Monad m, Monoid e) => Alternative (ExceptT e m) where
  empty = throwE mempty
  m <|> other = m `catchE` \e -> withExceptT (e <>) other

instance (Monad m, Monoid e) => MonadPlus (ExceptT e m)

instance MonadFail m => MonadFail (ExceptT e m) where
  fail = ExceptT . fail

instance MonadFix m => MonadFix (ExceptT e m) where
  mfix f = ExceptT (mfix (runExceptT . f . either (\_ -> error problem) id))
    where
      problem = "mfix (ExceptT): inner computation returned Left value"

instance MonadTrans (ExceptT e) where
  lift m = ExceptT (m >>= \x -> return (Right x))

instance MonadIO m => MonadIO (ExceptT e m) where
  liftIO = lift . liftIO

runExceptT :: ExceptT e m a -> m (Either e a)
runExceptT (ExceptT m) = m

runExcept :: Except e a -> Either e a
runExcept (ExceptT (Identity result)) = result

except :: Monad m => Either e a -> ExceptT e m a
except = ExceptT . return

mapExceptT :: (m (Either e a) -> n (Either e' b)) -> ExceptT e m a -> ExceptT e' n b
mapExceptT f (ExceptT m) = ExceptT (f m)

mapExcept :: (Either e a -> Either e' b) -> Except e a -> Except e' b
mapExcept = mapExceptT . fmap

withExceptT :: Functor m => (e -> e') -> ExceptT e m a -> ExceptT e' m a
withExceptT f (ExceptT m) = ExceptT (either (Left . f) Right <$> m)

withExcept :: (e -> e') -> Except e a -> Except e' a
withExcept = withExceptT

throwE :: Monad m => e -> ExceptT e m a
throwE e = ExceptT (return (Left e))

catchE :: Monad m => ExceptT e m a -> (e -> ExceptT e' m a) -> ExceptT e' m a
catchE (ExceptT m) handler = ExceptT (m >>= either (runExceptT . handler) (return . Right))

liftCallCC :: CallCC m (Either e a) (Either e b) -> CallCC (ExceptT e m) a b
liftCallCC callCC body = ExceptT (callCC (\exit -> runExceptT (body (ExceptT . exit . Right))))

liftListen :: Monad m => Listen w m (Either e a) -> Listen w (ExceptT e m) a
liftListen listen = mapExceptT (listenInside listen)

liftPass :: Monad m => Pass w m (Either e a) -> Pass w (ExceptT e m) a
liftPass pass = mapExceptT (passInside pass)

handleE :: Monad m => (e -> ExceptT e' m a) -> ExceptT e m a -> ExceptT e' m a
handleE = flip catchE

tryE :: Monad m => ExceptT e m a -> ExceptT e m (Either e a)
tryE = lift . runExceptT

finallyE :: Monad m => ExceptT e m a -> ExceptT e m () -> ExceptT e m a
finallyE action after = tryE action >>= \result -> after >> except result
