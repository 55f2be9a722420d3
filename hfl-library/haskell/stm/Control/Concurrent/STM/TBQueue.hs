-- | Transactional queues whose writers wait while they are full.
module Control.Concurrent.STM.TBQueue
  ( TBQueue, newTBQueue, newTBQueueIO, readTBQueue, tryReadTBQueue, peekTBQueue, tryPeekTBQueue, flushTBQueue
  , writeTBQueue, unGetTBQueue, lengthTBQueue, isEmptyTBQueue, isFullTBQueue
  ) where

import Control.Applicative (optional)
import Control.Concurrent.STM.TQueue
import Control.Concurrent.STM.TVar
import Control.Monad.STM
import Numeric.Natural (Natural)

-- | The items, their count and the most there may be.
data TBQueue a = TBQueue (TQueue a) (TVar Natural) Natural
  deriving (Eq)

newTBQueue :: Natural -> STM (TBQueue a)
newTBQueue most = TBQueue <$> newTQueue <*> newTVar 0 <*> pure most

newTBQueueIO :: Natural -> IO (TBQueue a)
newTBQueueIO most = TBQueue <$> newTQueueIO <*> newTVarIO 0 <*> pure most

readTBQueue, peekTBQueue :: TBQueue a -> STM a
readTBQueue (TBQueue items size _) = readTQueue items <* modifyTVar' size pred
peekTBQueue (TBQueue items _ _) = peekTQueue items

tryReadTBQueue, tryPeekTBQueue :: TBQueue a -> STM (Maybe a)
tryReadTBQueue = optional . readTBQueue
tryPeekTBQueue = optional . peekTBQueue

flushTBQueue :: TBQueue a -> STM [a]
flushTBQueue (TBQueue items size _) = flushTQueue items <* writeTVar size 0

writeTBQueue, unGetTBQueue :: TBQueue a -> a -> STM ()
writeTBQueue queue x = makeRoom queue >>= (`writeTQueue` x)
unGetTBQueue queue x = makeRoom queue >>= (`unGetTQueue` x)

makeRoom :: TBQueue a -> STM (TQueue a)
makeRoom queue@(TBQueue items size _) = isFullTBQueue queue >>= check . not >> items <$ modifyTVar' size succ

lengthTBQueue :: TBQueue a -> STM Natural
lengthTBQueue (TBQueue _ size _) = readTVar size

isEmptyTBQueue, isFullTBQueue :: TBQueue a -> STM Bool
isEmptyTBQueue (TBQueue items _ _) = isEmptyTQueue items
isFullTBQueue (TBQueue _ size most) = (>= most) <$> readTVar size
