{-# LANGUAGE NoImplicitPrelude #-}

-- | Mutable references.
module Hfl.Base.IORef (module Hfl.Base.IORef) where

import Hfl.Base.Core
import Hfl.Base.Monad
import Hfl.Base.Num ()
import Hfl.Base.Ord

newtype IORef a = IORef (Slots a)

instance Eq (IORef a) where
  IORef a == IORef b = primSameObject a b

newIORef :: a -> IO (IORef a)
newIORef x = primCoerce (newSlots 1 x)

readIORef :: IORef a -> IO a
readIORef (IORef slots) = readSlot slots 0

writeIORef :: IORef a -> a -> IO ()
writeIORef (IORef slots) x = writeSlot slots 0 x

modifyIORef :: IORef a -> (a -> a) -> IO ()
modifyIORef ref f = readIORef ref >>= \x -> writeIORef ref (f x)

modifyIORef' :: IORef a -> (a -> a) -> IO ()
modifyIORef' ref f = readIORef ref >>= \x -> let !y = f x in writeIORef ref y

-- Threads switch only where a function is entered, so nothing comes between a read and its write.
atomicWriteIORef :: IORef a -> a -> IO ()
atomicWriteIORef ref x = writeIORef ref x

atomicModifyIORef :: IORef a -> (a -> (a, b)) -> IO b
atomicModifyIORef ref f = do
  pair <- fmap f (readIORef ref)
  writeIORef ref (fst pair)
  case pair of (_, result) -> return result

atomicModifyIORef' :: IORef a -> (a -> (a, b)) -> IO b
atomicModifyIORef' ref f = do
  !result <- atomicModifyIORef ref (\old -> case f old of pair@(!_, _) -> pair)
  return result
