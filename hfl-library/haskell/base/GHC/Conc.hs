-- | Threads and transactions.
module GHC.Conc (module Exported, numCapabilities, getNumProcessors) where

import Control.Concurrent as Exported (ThreadId, forkIO, getNumCapabilities, killThread, myThreadId, setNumCapabilities, threadDelay, throwTo, yield)
import Control.Concurrent.STM as Exported (STM, TVar, atomically, catchSTM, newTVar, newTVarIO, orElse, readTVar, readTVarIO, retry, throwSTM, writeTVar)
import Control.Parallel as Exported (par, pseq)

numCapabilities :: Int
numCapabilities = 1

getNumProcessors :: IO Int
getNumProcessors = return numCapabilities
