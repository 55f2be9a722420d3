{-# LANGUAGE NoImplicitPrelude #-}

-- | Cleaning up after an action, and holding off other threads' exceptions meanwhile.
module Hfl.Base.Mask
  ( MaskingState (..), maskingState, onUnmask, getMaskingState, mask, mask_, uninterruptibleMask, uninterruptibleMask_
  , interruptible, onException, finally, bracket, bracket_, bracketOnError
  ) where

import Hfl.Base.Core
import Hfl.Base.Exception
import Hfl.Base.IORef
import Hfl.Base.Monad
import Hfl.Base.Ord
import Hfl.Base.Show

data MaskingState = Unmasked | MaskedInterruptible | MaskedUninterruptible
  deriving (Eq, Show)

-- | The running thread's state. The scheduler swaps it.
maskingState :: IORef MaskingState
maskingState = unsafePerformIO (newIORef Unmasked)

-- | Runs whenever a thread stops masking. The scheduler sets it while an exception waits for that.
onUnmask :: IORef (IO ())
onUnmask = unsafePerformIO (newIORef (return ()))

getMaskingState :: IO MaskingState
getMaskingState = readIORef maskingState

inState :: MaskingState -> IO a -> IO a
inState state action = do
  outer <- getMaskingState
  ((enter state >> action) `onException` writeIORef maskingState outer) <* enter outer
  where
    enter Unmasked = writeIORef maskingState Unmasked >> readIORef onUnmask >>= id
    enter masked = writeIORef maskingState masked

mask :: ((forall a. IO a -> IO a) -> IO b) -> IO b
mask body = getMaskingState >>= \outer -> case outer of
  Unmasked -> inState MaskedInterruptible (body (inState outer))
  _ -> body (inState outer)

mask_ :: IO a -> IO a
mask_ action = mask (\_ -> action)

uninterruptibleMask :: ((forall a. IO a -> IO a) -> IO b) -> IO b
uninterruptibleMask body = getMaskingState >>= \outer -> inState MaskedUninterruptible (body (inState outer))

uninterruptibleMask_ :: IO a -> IO a
uninterruptibleMask_ action = inState MaskedUninterruptible action

interruptible :: IO a -> IO a
interruptible action = getMaskingState >>= \state -> case state of
  MaskedInterruptible -> inState Unmasked action
  _ -> action

onException :: IO a -> IO b -> IO a
onException action cleanUp = primCatch action (\e -> cleanUp >> throwIO e)

bracket :: IO a -> (a -> IO b) -> (a -> IO c) -> IO c
bracket acquire release use = mask (\restore -> do
  resource <- acquire
  (restore (use resource) `onException` release resource) <* release resource)

bracket_ :: IO a -> IO b -> IO c -> IO c
bracket_ before after action = bracket before (const after) (const action)

bracketOnError :: IO a -> (a -> IO b) -> (a -> IO c) -> IO c
bracketOnError acquire release use = mask (\restore -> do
  resource <- acquire
  restore (use resource) `onException` release resource)

finally :: IO a -> IO b -> IO a
finally action after = bracket_ (return ()) after action
