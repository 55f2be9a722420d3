-- | Threads, which take turns on one processor in the same order on every run.
module Control.Concurrent
  ( ThreadId, myThreadId, forkIO, forkFinally, forkIOWithUnmask, forkOS, forkOn, killThread, throwTo, yield, threadDelay
  , getNumCapabilities, setNumCapabilities, rtsSupportsBoundThreads
  , module Control.Concurrent.MVar, module Control.Concurrent.Chan, module Control.Concurrent.QSem
  ) where

import Control.Concurrent.Chan
import Control.Concurrent.MVar
import Control.Concurrent.QSem
import Control.Exception
import Hfl.Scheduler

forkFinally :: IO a -> (Either SomeException a -> IO ()) -> IO ThreadId
forkFinally action finish = mask (\restore -> forkIO (try (restore action) >>= finish))

forkIOWithUnmask :: ((forall a. IO a -> IO a) -> IO ()) -> IO ThreadId
forkIOWithUnmask body = forkIO (body interruptible)

forkOS :: IO () -> IO ThreadId
forkOS = forkIO

forkOn :: Int -> IO () -> IO ThreadId
forkOn _ = forkIO

killThread :: ThreadId -> IO ()
killThread thread = throwTo thread ThreadKilled

getNumCapabilities :: IO Int
getNumCapabilities = return 1

setNumCapabilities :: Int -> IO ()
setNumCapabilities _ = return ()

rtsSupportsBoundThreads :: Bool
rtsSupportsBoundThreads = False
