-- | Threads that take turns in a fixed order.
--
-- A thread runs until it blocks, yields or has used a slice of operations on shared variables.
-- Time is virtual: it moves on with each slice, and jumps to the next alarm when no thread can run.
module Hfl.Scheduler
  ( ThreadId, myThreadId, forkIO, yield, threadDelay, throwTo
  , Waker, block, wake, isWaiting, spendSlice
  ) where

import Control.Monad (join, when)
import Data.Function (on)
import Data.IORef
import Hfl.Base.Async
import Hfl.Base.Clock (sleepMicros)
import Hfl.Base.Exception
import Hfl.Base.Handle (hPutStrLn, stderr)
import Hfl.Base.Mask
import Hfl.Base.Prim (primResume, primSuspend, unsafePerformIO)
import Hfl.Queue
import System.Environment (getProgName)

data ThreadId = ThreadId
  { number :: !Int
  , status :: !(IORef Status)
  , -- | What the thread does first when it next runs: nothing, or throw.
    onResume :: !(IORef (IO ()))
  }

data Status
  = Running
  | Ready MaskingState
  | -- | With what to throw if nothing can ever wake it.
    Blocked MaskingState SomeException Waker
  | Finished

instance Eq ThreadId where
  (==) = (==) `on` number

instance Ord ThreadId where
  compare = compare `on` number

instance Show ThreadId where
  showsPrec _ thread = showString "ThreadId " . shows (number thread)

-- | Ends one wait. Only its first use counts.
newtype Waker = Waker (IORef (Maybe (IO ())))

-- | A skew heap of sleepers, by their time and then their order of arrival.
data Alarms = NoAlarms | Alarm !(Integer, Int) Waker !Alarms !Alarms

mergeAlarms :: Alarms -> Alarms -> Alarms
mergeAlarms NoAlarms other = other
mergeAlarms one NoAlarms = one
mergeAlarms one@(Alarm due waker left right) other@(Alarm otherDue _ _ _)
  | due <= otherDue = Alarm due waker (mergeAlarms right other) left
  | otherwise = mergeAlarms other one

mainThread :: ThreadId
mainThread = unsafePerformIO (ThreadId 1 <$> newIORef Running <*> newIORef (return ()))

current :: IORef ThreadId
current = unsafePerformIO (newIORef mainThread)

-- | Each action takes over the empty stack and never returns.
ready :: IORef (Queue (IO ()))
ready = unsafePerformIO (newIORef emptyQueue)

alarms :: IORef Alarms
alarms = unsafePerformIO (newIORef NoAlarms)

now :: IORef Integer
now = unsafePerformIO (newIORef 0)

threadsMade, alarmsSet, sliceSpent :: IORef Int
threadsMade = unsafePerformIO (newIORef 1)
alarmsSet = unsafePerformIO (newIORef 0)
sliceSpent = unsafePerformIO (newIORef 0)

increment :: IORef Int -> IO Int
increment counter = modifyIORef' counter (+ 1) >> readIORef counter

myThreadId :: IO ThreadId
myThreadId = readIORef current

makeReady :: ThreadId -> MaskingState -> IO () -> IO ()
makeReady thread masking run = do
  writeIORef (status thread) (Ready masking)
  modifyIORef' ready . pushBack $ do
    writeIORef current thread
    writeIORef (status thread) Running
    writeIORef maskingState masking
    writeIORef sliceSpent 0
    run

receive :: ThreadId -> IO ()
receive thread = join (readIORef (onResume thread) <* writeIORef (onResume thread) (return ()))

runNext :: IO ()
runNext = readIORef ready >>= \queue -> case popFront queue of
  Just (run, rest) -> writeIORef ready rest >> run
  Nothing -> readIORef alarms >>= \sleepers -> case sleepers of
    Alarm (due, _) waker left right -> do
      waiting <- isWaiting waker
      time <- readIORef now
      if waiting
        then sleepMicros (due - time) >> passTime (due - time)
        else writeIORef alarms $! mergeAlarms left right
      runNext
    NoAlarms -> do
      Blocked _ deadlock _ <- readIORef (status mainThread)
      interrupt mainThread deadlock >> runNext

passTime :: Integer -> IO ()
passTime micros = modifyIORef' now (+ micros) >> readIORef now >>= ring
  where
    ring time = readIORef alarms >>= \sleepers -> case sleepers of
      Alarm (due, _) waker left right | due <= time -> (writeIORef alarms $! mergeAlarms left right) >> wake waker >> ring time
      _ -> return ()

forkIO :: IO () -> IO ThreadId
forkIO action = do
  thread <- ThreadId <$> increment threadsMade <*> newIORef Running <*> newIORef (return ())
  masking <- getMaskingState
  makeReady thread masking $ do
    (receive thread >> action) `primCatch` \thrown -> report thrown `primCatch` \_ -> return ()
    writeIORef (status thread) Finished
    runNext
  return thread

report :: SomeException -> IO ()
report thrown
  | Just ThreadKilled <- fromException thrown = return ()
  | Just BlockedIndefinitelyOnMVar <- fromException thrown = return ()
  | Just BlockedIndefinitelyOnSTM <- fromException thrown = return ()
  | otherwise = getProgName >>= \name -> hPutStrLn stderr (name ++ ": " ++ show thrown)

-- | Suspends this thread, having handed its waker to the given action.
block :: Exception e => e -> (Waker -> IO ()) -> IO ()
block deadlock register = do
  thread <- myThreadId
  masking <- getMaskingState
  primSuspend $ \continuation -> do
    waker <- Waker <$> newIORef (Just (makeReady thread masking (primResume continuation)))
    writeIORef (status thread) (Blocked masking (toException deadlock) waker)
    register waker
    runNext
  receive thread

wake :: Waker -> IO ()
wake (Waker pending) = readIORef pending >>= maybe (return ()) (writeIORef pending Nothing >>)

isWaiting :: Waker -> IO Bool
isWaiting (Waker pending) = not . null <$> readIORef pending

-- | Lets the others run. That takes a virtual millisecond, so that a busy thread cannot starve a sleeping one.
yield :: IO ()
yield = block Deadlock (\waker -> passTime 1000 >> wake waker)

-- | Counts one operation on a shared variable.
spendSlice :: IO ()
spendSlice = increment sliceSpent >>= \spent -> when (spent >= 1000) yield

threadDelay :: Int -> IO ()
threadDelay micros = block Deadlock $ \waker -> do
  time <- readIORef now
  order <- increment alarmsSet
  modifyIORef' alarms (mergeAlarms (Alarm (time + toInteger (max 0 micros), order) waker NoAlarms NoAlarms))

-- | Returns once the target is sure to get the exception, or has finished.
throwTo :: Exception e => ThreadId -> e -> IO ()
throwTo thread exception = readIORef (status thread) >>= \state -> case state of
  Running -> throwIO exception
  Finished -> return ()
  Ready Unmasked -> interrupt thread (toException exception) >> reschedule
  Blocked masking _ _ | masking /= MaskedUninterruptible -> interrupt thread (toException exception) >> reschedule
  _ -> do
    writeIORef onUnmask reschedule
    (yield `onException` stopWatching) >> stopWatching
    throwTo thread exception
  where
    reschedule = block Deadlock wake
    stopWatching = writeIORef onUnmask (return ())

interrupt :: ThreadId -> SomeException -> IO ()
interrupt thread thrown = do
  modifyIORef (onResume thread) (>> throwIO thrown)
  readIORef (status thread) >>= \state -> case state of
    Blocked _ _ waker -> wake waker
    _ -> return ()
