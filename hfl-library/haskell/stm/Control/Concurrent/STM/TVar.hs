-- | Transactional variables.
module Control.Concurrent.STM.TVar
  ( TVar, newTVar, newTVarIO, readTVar, readTVarIO, writeTVar, modifyTVar, modifyTVar', stateTVar, swapTVar, registerDelay
  ) where

import Hfl.STM
import Hfl.Scheduler (forkIO, threadDelay)

modifyTVar, modifyTVar' :: TVar a -> (a -> a) -> STM ()
modifyTVar var f = readTVar var >>= \x -> writeTVar var (f x)
modifyTVar' var f = readTVar var >>= \x -> writeTVar var $! f x

stateTVar :: TVar s -> (s -> (a, s)) -> STM a
stateTVar var f = readTVar var >>= \old -> let (result, new) = f old in result <$ writeTVar var new

swapTVar :: TVar a -> a -> STM a
swapTVar var new = readTVar var <* writeTVar var new

registerDelay :: Int -> IO (TVar Bool)
registerDelay micros = newTVarIO False >>= \done -> done <$ forkIO (threadDelay micros >> atomically (writeTVar done True))
