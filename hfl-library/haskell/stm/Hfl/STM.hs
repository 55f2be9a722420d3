-- | Transactions. No other thread runs during one, so it writes in place and keeps a log to undo.
module Hfl.STM (STM, TVar, atomically, retry, orElse, throwSTM, catchSTM, newTVar, newTVarIO, readTVar, readTVarIO, writeTVar) where

import Control.Applicative (Alternative (..), liftA2)
import Control.Exception
import Control.Monad (MonadPlus, ap)
import Data.IORef
import Hfl.Scheduler

-- | A value, and the threads to wake when it changes.
data TVar a = TVar !(IORef a) !(IORef [Waker])

instance Eq (TVar a) where
  TVar one _ == TVar other _ = one == other

-- | The waiting lists of the variables read, and of those written, each with the way to undo that write.
data Log = Log !(IORef [IORef [Waker]]) !(IORef [(IORef [Waker], IO ())])

newtype STM a = STM {runSTM :: Log -> IO a}
  deriving (Functor)

instance Applicative STM where
  pure x = STM (\_ -> return x)
  (<*>) = ap

instance Monad STM where
  STM action >>= next = STM (\journal -> action journal >>= \x -> runSTM (next x) journal)

instance Alternative STM where
  empty = retry
  (<|>) = orElse

instance MonadPlus STM

data Retry = Retry
  deriving (Show)

instance Exception Retry

-- | Runs part of a transaction, undoing its writes if it throws or retries. Its reads still count.
attempt :: STM a -> Log -> IO (Either SomeException a)
attempt (STM action) (Log seen written) = do
  own <- newIORef []
  result <- try (action (Log seen own))
  writes <- readIORef own
  case result of
    Left _ -> mapM_ snd writes
    Right _ -> modifyIORef written (writes ++)
  return result

isRetry :: SomeException -> Bool
isRetry thrown = maybe False (\Retry -> True) (fromException thrown)

atomically :: STM a -> IO a
atomically transaction = undisturbed committed >>= either throwIO return
  where
    committed = do
      spendSlice
      seen <- newIORef []
      written <- newIORef []
      attempt transaction (Log seen written) >>= \result -> case result of
        Right _ -> result <$ (readIORef written >>= mapM_ (wakeAll . fst))
        Left thrown
          | isRetry thrown -> do
              block BlockedIndefinitelyOnSTM (\waker -> readIORef seen >>= mapM_ (enlist waker))
              committed
          | otherwise -> return result

wakeAll :: IORef [Waker] -> IO ()
wakeAll waiting = readIORef waiting >>= mapM_ wake . reverse >> writeIORef waiting []

-- | Drops used wakers from the front, or a variable that is never written would collect them for ever.
enlist :: Waker -> IORef [Waker] -> IO ()
enlist waker waiting = readIORef waiting >>= live >>= writeIORef waiting . (waker :)
  where
    live [] = return []
    live wakers@(first : rest) = isWaiting first >>= \stillWaiting -> if stillWaiting then return wakers else live rest

retry :: STM a
retry = throwSTM Retry

throwSTM :: Exception e => e -> STM a
throwSTM exception = STM (\_ -> throwIO exception)

recover :: STM a -> (SomeException -> Maybe (STM a)) -> STM a
recover transaction fallback = STM $ \journal ->
  attempt transaction journal >>= either (\thrown -> maybe (throwIO thrown) (`runSTM` journal) (fallback thrown)) return

orElse :: STM a -> STM a -> STM a
orElse first second = recover first (\thrown -> if isRetry thrown then Just second else Nothing)

catchSTM :: Exception e => STM a -> (e -> STM a) -> STM a
catchSTM transaction handler = recover transaction (\thrown -> if isRetry thrown then Nothing else handler <$> fromException thrown)

newTVar :: a -> STM (TVar a)
newTVar x = STM (\_ -> newTVarIO x)

newTVarIO :: a -> IO (TVar a)
newTVarIO x = liftA2 TVar (newIORef x) (newIORef [])

readTVar :: TVar a -> STM a
readTVar (TVar value waiting) = STM (\(Log seen _) -> modifyIORef' seen (waiting :) >> readIORef value)

readTVarIO :: TVar a -> IO a
readTVarIO (TVar value _) = spendSlice >> readIORef value

writeTVar :: TVar a -> a -> STM ()
writeTVar (TVar value waiting) new = STM $ \(Log _ written) -> do
  old <- readIORef value
  modifyIORef' written ((waiting, writeIORef value old) :)
  writeIORef value new
