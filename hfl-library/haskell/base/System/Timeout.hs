-- | Giving up on an action that waits too long, by the scheduler's virtual time.
module System.Timeout (Timeout, timeout) where

import Control.Concurrent
import Control.Exception
import Control.Monad (guard)
import Data.IORef (IORef, newIORef)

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
    timer <- forkIOWithUnmask (\unmask -> unmask (threadDelay micros >> throwTo caller expiry))
    catchJust (guard . (== expiry)) (Just <$> action `finally` killThread timer) (\() -> return Nothing)
