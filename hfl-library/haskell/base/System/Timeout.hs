-- | Giving up on an action that takes too long, by the scheduler's virtual time.
module System.Timeout (Timeout, timeout) where

import Control.Concurrent
import Control.Exception
import Control.Monad (guard)
import Data.IORef (IORef, newIORef)
import Hfl.Scheduler (reschedule)

-- | The reference tells nested timeouts apart.
newtype Timeout = Timeout (IORef ())
  deriving (Eq)

instance Show Timeout where
  show _ = "<<timeout>>"

instance Exception Timeout where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

timeout :: Int -> IO a -> IO (Maybe a)
timeout micros action = case compare micros 0 of
  LT -> Just <$> action
  EQ -> return Nothing
  GT -> do
    caller <- myThreadId
    expiry <- Timeout <$> newIORef ()
    let start = forkIOWithUnmask (\unmask -> unmask (threadDelay micros >> throwTo caller expiry))
        -- The timer has to run once for its time to start.
        timed = bracket start (uninterruptibleMask_ . killThread) (\_ -> reschedule >> action)
    catchJust (guard . (== expiry)) (Just <$> timed) (\() -> return Nothing)
