-- | Boxes that threads wait on until they are full or empty.
module Control.Concurrent.MVar
  ( MVar, newEmptyMVar, newMVar, takeMVar, putMVar, readMVar, swapMVar
  , tryTakeMVar, tryPutMVar, tryReadMVar, isEmptyMVar
  , withMVar, withMVarMasked, modifyMVar, modifyMVar_, modifyMVarMasked, modifyMVarMasked_
  ) where

import Control.Exception
import Control.Monad (when)
import Data.IORef
import Data.Maybe (isJust, isNothing)
import Hfl.Queue
import Hfl.Scheduler

data MVar a = MVar !(IORef (Maybe a)) !(IORef (Queue Waiter))

-- | A blocked thread, and an attempt at its operation on its behalf.
data Waiter = Waiter Waker (IO Bool)

instance Eq (MVar a) where
  MVar one _ == MVar other _ = one == other

newEmptyMVar :: IO (MVar a)
newEmptyMVar = MVar <$> newIORef Nothing <*> newIORef emptyQueue

newMVar :: a -> IO (MVar a)
newMVar x = MVar <$> newIORef (Just x) <*> newIORef emptyQueue

-- | Completes the operations of waiting threads, in order, for as long as they succeed.
serve :: IORef (Queue Waiter) -> IO ()
serve waiters = readIORef waiters >>= \queue -> case popFront queue of
  Nothing -> return ()
  Just (first@(Waiter waker attempt), rest) -> do
    waiting <- isWaiting waker
    finished <- if waiting then attempt else return True
    if finished
      then writeIORef waiters rest >> wake waker >> serve waiters
      else writeIORef waiters (pushFront first rest)

-- | An operation on a box's contents that may not be possible yet.
type Operation a b = IORef (Maybe a) -> IO (Maybe b)

taking :: Operation a a
taking box = readIORef box <* writeIORef box Nothing

putting :: a -> Operation a ()
putting x box = readIORef box >>= \contents -> case contents of
  Nothing -> Just () <$ writeIORef box (Just x)
  Just _ -> return Nothing

tryNow :: Operation a b -> MVar a -> IO (Maybe b)
tryNow operation (MVar box waiters) = undisturbed $ do
  spendSlice
  result <- operation box
  when (isJust result) (serve waiters)
  return result

await :: (Waiter -> Queue Waiter -> Queue Waiter) -> Operation a b -> MVar a -> IO b
await enqueue operation var@(MVar box waiters) = undisturbed (tryNow operation var >>= maybe wait return)
  where
    wait = do
      slot <- newIORef Nothing
      let attempt = operation box >>= \result -> isJust result <$ writeIORef slot result
      block BlockedIndefinitelyOnMVar (\waker -> modifyIORef' waiters (enqueue (Waiter waker attempt)))
      Just result <- readIORef slot
      return result

takeMVar, readMVar :: MVar a -> IO a
takeMVar var = await pushBack taking var
readMVar var = await pushFront readIORef var

putMVar :: MVar a -> a -> IO ()
putMVar var x = await pushBack (putting x) var

swapMVar :: MVar a -> a -> IO a
swapMVar var new = modifyMVarMasked var (\old -> return (new, old))

tryTakeMVar, tryReadMVar :: MVar a -> IO (Maybe a)
tryTakeMVar var = tryNow taking var
tryReadMVar var = tryNow readIORef var

tryPutMVar :: MVar a -> a -> IO Bool
tryPutMVar var x = isJust <$> tryNow (putting x) var

isEmptyMVar :: MVar a -> IO Bool
isEmptyMVar var = isNothing <$> tryReadMVar var

modifyMVar, modifyMVarMasked :: MVar a -> (a -> IO (a, b)) -> IO b
modifyMVar var change = mask $ \restore -> do
  old <- takeMVar var
  (new, result) <- restore (change old >>= evaluate) `onException` putMVar var old
  result <$ putMVar var new
modifyMVarMasked var change = mask_ (modifyMVar var change)

modifyMVar_, modifyMVarMasked_ :: MVar a -> (a -> IO a) -> IO ()
modifyMVar_ var change = modifyMVar var (fmap (,()) . change)
modifyMVarMasked_ var change = mask_ (modifyMVar_ var change)

withMVar, withMVarMasked :: MVar a -> (a -> IO b) -> IO b
withMVar var use = modifyMVar var (\x -> (x,) <$> use x)
withMVarMasked var use = mask_ (withMVar var use)
