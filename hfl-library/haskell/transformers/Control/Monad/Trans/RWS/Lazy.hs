-- | Computations with an environment, an output and a state, running each step on demand.
module Control.Monad.Trans.RWS.Lazy
  ( RWST (..), RWS, rws, runRWS, evalRWST, evalRWS, execRWST, execRWS, mapRWST, mapRWS, withRWST,
    withRWS, ask, reader, asks, local, writer, tell, listen, listens, pass, censor, state, get,
    gets, put, modify, liftCallCC, liftCallCC', liftCatch
  ) where

import Hfl.Transformers

newtype RWST r w s m a = RWST {runRWST :: r -> s -> m (a, s, w)}

type RWS r w s = RWST r w s Identity

instance Functor m => Functor (RWST r w s m) where
  fmap f = mapRWST (fmap (\ ~(x, s, w) -> (f x, s, w)))

instance (Monoid w, Monad m) => Applicative (RWST r w s m) where
  pure x = RWST (\_ s -> return (x, s, mempty))
  (<*>) = ap

instance (Monoid w, Monad m) => Monad (RWST r w s m) where
  RWST m >>= next = RWST $ \r s ->
    m r s >>= \ ~(x, s', w) -> runRWST (next x) r s' >>= \ ~(y, s'', w') -> return (y, s'', w <> w')

instance (Monoid w, MonadPlus m) => Alternative (RWST r w s m) where
  empty = RWST (\_ _ -> mzero)
  RWST m <|> RWST other = RWST (\r s -> mplus (m r s) (other r s))

instance (Monoid w, MonadPlus m) => MonadPlus (RWST r w s m)

instance (Monoid w, MonadFail m) => MonadFail (RWST r w s m) where
  fail message = RWST (\_ _ -> fail message)

instance (Monoid w, MonadFix m) => MonadFix (RWST r w s m) where
  mfix f = RWST (\r s -> mfix (\result -> let (x, _, _) = result in runRWST (f x) r s))

instance Monoid w => MonadTrans (RWST r w s) where
  lift m = RWST (\_ s -> m >>= \x -> return (x, s, mempty))

instance (Monoid w, MonadIO m) => MonadIO (RWST r w s m) where
  liftIO = lift . liftIO

rws :: Monoid w => (r -> s -> (a, s, w)) -> RWS r w s a
rws f = RWST (\r s -> Identity (f r s))

runRWS :: RWS r w s a -> r -> s -> (a, s, w)
runRWS (RWST m) r s = runIdentity (m r s)

evalRWST :: Monad m => RWST r w s m a -> r -> s -> m (a, w)
evalRWST (RWST m) r s = m r s >>= \ ~(x, _, w) -> return (x, w)

evalRWS :: RWS r w s a -> r -> s -> (a, w)
evalRWS m r s = case runRWS m r s of (x, _, w) -> (x, w)

execRWST :: Monad m => RWST r w s m a -> r -> s -> m (s, w)
execRWST (RWST m) r s = m r s >>= \ ~(_, final, w) -> return (final, w)

execRWS :: RWS r w s a -> r -> s -> (s, w)
execRWS m r s = case runRWS m r s of (_, final, w) -> (final, w)

mapRWST :: (m (a, s, w) -> n (b, s, w')) -> RWST r w s m a -> RWST r w' s n b
mapRWST f (RWST m) = RWST (\r s -> f (m r s))

mapRWS :: ((a, s, w) -> (b, s, w')) -> RWS r w s a -> RWS r w' s b
mapRWS = mapRWST . fmap

withRWST :: (r' -> s -> (r, s)) -> RWST r w s m a -> RWST r' w s m a
withRWST f (RWST m) = RWST (\r s -> uncurry m (f r s))

withRWS :: (r' -> s -> (r, s)) -> RWS r w s a -> RWS r' w s a
withRWS = withRWST

ask :: (Monoid w, Monad m) => RWST r w s m r
ask = reader id

reader, asks :: (Monoid w, Monad m) => (r -> a) -> RWST r w s m a
reader f = RWST (\r s -> return (f r, s, mempty))
asks = reader

local :: (r -> r) -> RWST r w s m a -> RWST r w s m a
local f (RWST m) = RWST (m . f)

writer :: Monad m => (a, w) -> RWST r w s m a
writer (x, w) = RWST (\_ s -> return (x, s, w))

tell :: Monad m => w -> RWST r w s m ()
tell w = writer ((), w)

listen :: Monad m => RWST r w s m a -> RWST r w s m (a, w)
listen = listens id

listens :: Monad m => (w -> b) -> RWST r w s m a -> RWST r w s m (a, b)
listens f = mapRWST (>>= \ ~(x, s, w) -> return ((x, f w), s, w))

pass :: Monad m => RWST r w s m (a, w -> w) -> RWST r w s m a
pass = mapRWST (>>= \ ~((x, f), s, w) -> return (x, s, f w))

censor :: Monad m => (w -> w) -> RWST r w s m a -> RWST r w s m a
censor f = pass . fmap (,f)

state :: (Monoid w, Monad m) => (s -> (a, s)) -> RWST r w s m a
state f = RWST (\_ s -> case f s of ~(x, s') -> return (x, s', mempty))

get :: (Monoid w, Monad m) => RWST r w s m s
get = RWST (\_ s -> return (s, s, mempty))

gets :: (Monoid w, Monad m) => (s -> a) -> RWST r w s m a
gets f = fmap f get

put :: (Monoid w, Monad m) => s -> RWST r w s m ()
put s = RWST (\_ _ -> return ((), s, mempty))

modify :: (Monoid w, Monad m) => (s -> s) -> RWST r w s m ()
modify f = RWST (\_ s -> return ((), f s, mempty))

-- | Leaving through the continuation restores the state.
liftCallCC :: Monoid w => CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC callCC body = RWST $ \r s ->
  callCC (\exit -> runRWST (body (\x -> RWST (\_ _ -> exit (x, s, mempty)))) r s)

-- | Leaving through the continuation keeps the state.
liftCallCC' :: Monoid w => CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC' callCC body = RWST $ \r s ->
  callCC (\exit -> runRWST (body (\x -> RWST (\_ now -> exit (x, now, mempty)))) r s)

liftCatch :: Catch e m (a, s, w) -> Catch e (RWST r w s m) a
liftCatch catch (RWST m) handler = RWST (\r s -> m r s `catch` \e -> runRWST (handler e) r s)
