-- | Transactional boxes that are full or empty.
module Control.Concurrent.STM.TMVar
  ( TMVar, newTMVar, newEmptyTMVar, newTMVarIO, newEmptyTMVarIO, takeTMVar, putTMVar, readTMVar, swapTMVar
  , tryTakeTMVar, tryPutTMVar, tryReadTMVar, isEmptyTMVar
  , writeTMVar
  ) where

import Control.Applicative (optional)
import Hfl.STM

newtype TMVar a = TMVar (TVar (Maybe a))
  deriving (Eq)

newTMVar :: a -> STM (TMVar a)
newTMVar x = TMVar <$> newTVar (Just x)

newEmptyTMVar :: STM (TMVar a)
newEmptyTMVar = TMVar <$> newTVar Nothing

newTMVarIO :: a -> IO (TMVar a)
newTMVarIO x = TMVar <$> newTVarIO (Just x)

newEmptyTMVarIO :: IO (TMVar a)
newEmptyTMVarIO = TMVar <$> newTVarIO Nothing

takeTMVar, readTMVar :: TMVar a -> STM a
takeTMVar box@(TMVar var) = readTMVar box <* writeTVar var Nothing
readTMVar box = tryReadTMVar box >>= maybe retry return

putTMVar :: TMVar a -> a -> STM ()
putTMVar (TMVar var) x = readTVar var >>= maybe (writeTVar var (Just x)) (const retry)

swapTMVar :: TMVar a -> a -> STM a
swapTMVar box new = takeTMVar box <* putTMVar box new

tryTakeTMVar, tryReadTMVar :: TMVar a -> STM (Maybe a)
tryTakeTMVar = optional . takeTMVar
tryReadTMVar (TMVar var) = readTVar var

tryPutTMVar :: TMVar a -> a -> STM Bool
tryPutTMVar box x = (True <$ putTMVar box x) `orElse` return False

isEmptyTMVar :: TMVar a -> STM Bool
isEmptyTMVar box = null <$> tryReadTMVar box

writeTMVar :: TMVar a -> a -> STM ()
writeTMVar (TMVar box) x = writeTVar box (Just x)
