-- | Threads that take turns in a fixed order.
--
-- A thread runs until it blocks, yields, has used its slice, or a sleeper is due.
-- Time is virtual: it moves on with each step, and jumps to the next alarm when no thread can run.
module Hfl.Scheduler
  ( ThreadId, myThreadId, forkIO, yield, reschedule, threadDelay, throwTo
  , Waker, block, wake, isWaiting, spendSlice, undisturbed, preempt
  ) where

import Control.Monad (join, unless, when)
import Data.Function (on)
import Data.IORef
import Hfl.Base.Async
import Hfl.Base.Clock (setAlarm, sleepMicros, stepMicros)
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

-- | The time that has passed without steps.
skipped :: IORef Integer
skipped = unsafePerformIO (newIORef 0)

now :: IO Integer
now = (+) <$> readIORef skipped <*> stepMicros

-- | When the machine is to call 'preempt'.
deadline :: IORef (Maybe Integer)
deadline = unsafePerformIO (newIORef Nothing)

-- | Whether the running thread is changing what threads share, and so must not be preempted.
pinned :: IORef Bool
pinned = unsafePerformIO (newIORef False)

-- | Runs an action that lets other threads run only where it blocks, and throws only there.
undisturbed :: IO a -> IO a
undisturbed action = do
  before <- readIORef pinned
  writeIORef pinned True
  action <* writeIORef pinned before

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
    startSlice
    run
  readIORef deadline >>= maybe startSlice (\_ -> now >>= preemptBy . (+ sliceMicros))

sliceMicros :: Integer
sliceMicros = 20000

-- | A thread that is alone runs until the next sleeper is due.
startSlice :: IO ()
startSlice = do
  writeIORef deadline Nothing >> setAlarm (-1)
  nextAlarm >>= mapM_ preemptBy
  isAlone <- null . popFront <$> readIORef ready
  unless isAlone (now >>= preemptBy . (+ sliceMicros))

preemptBy :: Integer -> IO ()
preemptBy due = readIORef deadline >>= \earlier -> when (all (> due) earlier) $ do
  time <- now
  writeIORef deadline (Just due)
  setAlarm (max 0 (min (due - time) (toInteger (maxBound :: Int))))

-- | When the first sleeper that still waits is due.
nextAlarm :: IO (Maybe Integer)
nextAlarm = readIORef alarms >>= \sleepers -> case sleepers of
  NoAlarms -> return Nothing
  Alarm (due, _) waker left right -> isWaiting waker >>= \waiting ->
    if waiting then return (Just due) else (writeIORef alarms $! mergeAlarms left right) >> nextAlarm

-- | What the machine calls at the deadline, or sooner if the budget would not last until then.
preempt :: IO ()
preempt = readIORef pinned >>= \isPinned -> if isPinned then setAlarm 1 else block Deadlock $ \waker -> do
  time <- now
  readIORef deadline >>= passTime . maybe 0 (max 0 . subtract time)
  wake waker

receive :: ThreadId -> IO ()
receive thread = join (readIORef (onResume thread) <* writeIORef (onResume thread) (return ()))

runNext :: IO ()
runNext = readIORef ready >>= \queue -> case popFront queue of
  Just (run, rest) -> writeIORef ready rest >> run
  Nothing -> nextAlarm >>= \alarm -> case alarm of
    Just due -> do
      wait <- max 0 . (due -) <$> now
      sleepMicros wait >> passTime wait >> runNext
    Nothing -> do
      Blocked _ deadlock _ <- readIORef (status mainThread)
      interrupt mainThread deadlock >> runNext

passTime :: Integer -> IO ()
passTime micros = modifyIORef' skipped (+ micros) >> now >>= ring
  where
    ring time = readIORef alarms >>= \sleepers -> case sleepers of
      Alarm (due, _) waker left right | due <= time -> (writeIORef alarms $! mergeAlarms left right) >> wake waker >> ring time
      _ -> return ()

forkIO :: IO () -> IO ThreadId
forkIO action = undisturbed $ do
  thread <- ThreadId <$> increment threadsMade <*> newIORef Running <*> newIORef (return ())
  masking <- getMaskingState
  makeReady thread masking $ do
    (receive thread >> writeIORef pinned False >> action) `primCatch` \thrown -> report thrown `primCatch` \_ -> return ()
    writeIORef pinned True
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
block deadlock register = undisturbed $ do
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

-- | The same in no time.
reschedule :: IO ()
reschedule = block Deadlock wake

-- | Counts one operation on a shared variable.
spendSlice :: IO ()
spendSlice = increment sliceSpent >>= \spent -> when (spent >= 1000) yield

threadDelay :: Int -> IO ()
threadDelay micros = block Deadlock $ \waker -> do
  time <- now
  order <- increment alarmsSet
  modifyIORef' alarms (mergeAlarms (Alarm (time + toInteger (max 0 micros), order) waker NoAlarms NoAlarms))

-- | Returns once the target is sure to get the exception, or has finished.
throwTo :: Exception e => ThreadId -> e -> IO ()
throwTo thread exception = undisturbed $ readIORef (status thread) >>= \state -> case state of
  Running -> deliver (toException exception)
  Finished -> return ()
  Ready Unmasked -> interrupt thread (toException exception) >> reschedule
  Blocked masking _ _ | masking /= MaskedUninterruptible -> interrupt thread (toException exception) >> reschedule
  _ -> do
    writeIORef onUnmask reschedule
    (yield `onException` stopWatching) >> stopWatching
    throwTo thread exception
  where
    stopWatching = writeIORef onUnmask (return ())

deliver :: SomeException -> IO ()
deliver thrown = writeIORef pinned False >> throwIO thrown

interrupt :: ThreadId -> SomeException -> IO ()
interrupt thread thrown = do
  modifyIORef (onResume thread) (>> deliver thrown)
  readIORef (status thread) >>= \state -> case state of
    Blocked _ _ waker -> wake waker
    _ -> return ()
