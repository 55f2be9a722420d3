-- | The log that traced code writes. A site is a number that the tracer gives.
module Hfl.Flow (events, calling, entered, using, built, matched) where

import Hfl.Base.IORef
import Hfl.Base.Prim (primCoerce, unsafePerformIO)

foreign import prim "conNumber" conNumber :: a -> Int

-- | The machine reads these by their places.
data Event = Used !Int !Int | Built !Int !() | Matched !Int !()

-- | How many more events there is room for, and those so far from the last.
data Log = Log !Int [Event]

journal :: IORef Log
journal = unsafePerformIO (newIORef (Log 30000 []))

-- | The site of the call that is about to enter a function, or -1.
caller :: IORef Int
caller = unsafePerformIO (newIORef (-1))

events :: IO [Event]
events = readIORef journal >>= \(Log _ written) -> return $! written

record :: Event -> a -> a
record !event result = unsafePerformIO $ do
  Log room written <- readIORef journal
  if room > 0 then writeIORef journal $! Log (room - 1) (event : written) else return ()
  return result

calling :: Int -> a -> a
calling site call = unsafePerformIO (call <$ writeIORef caller site)

entered :: (Int -> a) -> a
entered body = unsafePerformIO (body <$> readIORef caller <* writeIORef caller (-1))

using :: Int -> Int -> a -> a
using call equation result = record (Used call equation) result

built :: Int -> a -> a
built site value = record (Built site (primCoerce value)) value

-- | Takes a pattern's site and its constructor's number.
matched :: Int -> Int -> a -> a
matched site con value = if conNumber value == con then record (Matched site (primCoerce value)) value else value
