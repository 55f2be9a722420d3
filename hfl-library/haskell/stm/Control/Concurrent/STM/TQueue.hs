-- | Unbounded transactional queues.
module Control.Concurrent.STM.TQueue
  ( TQueue, newTQueue, newTQueueIO, readTQueue, tryReadTQueue, peekTQueue, tryPeekTQueue, flushTQueue
  , writeTQueue, unGetTQueue, isEmptyTQueue
  ) where

import Control.Applicative (optional)
import Control.Concurrent.STM.TVar
import Hfl.Queue
import Hfl.STM

newtype TQueue a = TQueue (TVar (Queue a))
  deriving (Eq)

newTQueue :: STM (TQueue a)
newTQueue = TQueue <$> newTVar emptyQueue

newTQueueIO :: IO (TQueue a)
newTQueueIO = TQueue <$> newTVarIO emptyQueue

readTQueue, peekTQueue :: TQueue a -> STM a
readTQueue (TQueue var) = readTVar var >>= maybe retry (\(x, rest) -> x <$ writeTVar var rest) . popFront
peekTQueue queue = readTQueue queue >>= \x -> x <$ unGetTQueue queue x

tryReadTQueue, tryPeekTQueue :: TQueue a -> STM (Maybe a)
tryReadTQueue = optional . readTQueue
tryPeekTQueue = optional . peekTQueue

flushTQueue :: TQueue a -> STM [a]
flushTQueue queue@(TQueue var) = isEmptyTQueue queue >>= \done -> if done then return [] else queueToList <$> swapTVar var emptyQueue

writeTQueue, unGetTQueue :: TQueue a -> a -> STM ()
writeTQueue (TQueue var) = modifyTVar' var . pushBack
unGetTQueue (TQueue var) = modifyTVar' var . pushFront

isEmptyTQueue :: TQueue a -> STM Bool
isEmptyTQueue (TQueue var) = isEmptyQueue <$> readTVar var
