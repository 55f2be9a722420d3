-- | Computations in continuation-passing style.
module Control.Monad.Trans.Cont
  ( ContT (..), Cont, cont, runCont, evalContT, evalCont, mapContT, mapCont, withContT, withCont,
    callCC, resetT, reset, shiftT, shift, liftLocal
  ) where

import Hfl.Transformers

newtype ContT r m a = ContT {runContT :: (a -> m r) -> m r}

type Cont r = ContT r Identity

instance Functor (ContT r m) where
  fmap f (ContT m) = ContT (\k -> m (\x -> k (f x)))

instance Applicative (ContT r m) where
  pure x = ContT (\k -> k x)
  (<*>) = ap
  ContT m *> ContT next = ContT (\k -> m (\_ -> next k))

instance Monad (ContT r m) where
  ContT m >>= next = ContT (\k -> m (\x -> runContT (next x) k))

instance MonadFail m => MonadFail (ContT r m) where
  fail message = ContT (\_ -> fail message)

instance MonadTrans (ContT r) where
  lift m = ContT (m >>=)

instance MonadIO m => MonadIO (ContT r m) where
  liftIO = lift . liftIO

cont :: ((a -> r) -> r) -> Cont r a
cont m = ContT (\k -> Identity (m (runIdentity . k)))

runCont :: Cont r a -> (a -> r) -> r
runCont (ContT m) k = runIdentity (m (Identity . k))

evalContT :: Monad m => ContT r m r -> m r
evalContT (ContT m) = m return

evalCont :: Cont r r -> r
evalCont m = runCont m id

mapContT :: (m r -> m r) -> ContT r m a -> ContT r m a
mapContT f (ContT m) = ContT (f . m)

mapCont :: (r -> r) -> Cont r a -> Cont r a
mapCont = mapContT . fmap

withContT :: ((b -> m r) -> a -> m r) -> ContT r m a -> ContT r m b
withContT f (ContT m) = ContT (m . f)

withCont :: ((b -> r) -> a -> r) -> Cont r a -> Cont r b
withCont f m = cont (runCont m . f)

callCC :: ((a -> ContT r m b) -> ContT r m a) -> ContT r m a
callCC body = ContT (\k -> runContT (body (\x -> ContT (\_ -> k x))) k)

resetT :: Monad m => ContT r m r -> ContT r' m r
resetT = lift . evalContT

reset :: Cont r r -> Cont r' r
reset = resetT

shiftT :: Monad m => ((a -> m r) -> ContT r m r) -> ContT r m a
shiftT body = ContT (evalContT . body)

shift :: ((a -> r) -> Cont r r) -> Cont r a
shift body = cont (evalCont . body)

liftLocal :: Monad m => m e -> ((e -> e) -> m r -> m r) -> (e -> e) -> ContT r m a -> ContT r m a
liftLocal ask local f (ContT m) = ContT $ \k ->
  ask >>= \outer -> local f (m (local (const outer) . k))
