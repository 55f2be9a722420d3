-- | What strict and lazy bytes need alike for errors and for handles.
module Hfl.Bytes.Support (emptyInput, asBytes, getUpTo) where

import Control.Exception (finally)
import Hfl.Base.Handle (onHandle)
import Hfl.Base.Host
import System.IO

emptyInput :: String -> String -> a
emptyInput home function = error (home ++ "." ++ function ++ ": empty ByteString")

-- | Runs an action for which each character of a handle is one byte.
asBytes :: Handle -> IO a -> IO a
asBytes handle action = do
  before <- mapM (\setting -> onHandle "hGetEncoding" (primSetting setting) handle) settings
  hSetBinaryMode handle True
  action `finally` sequence_ [onHandle "hSetEncoding" (primConfigure setting value) handle | (setting, value) <- zip settings before]
  where
    settings = [Encoding, InputCrLf, OutputCrLf]

getUpTo :: Handle -> Int -> IO String
getUpTo handle = go []
  where
    go found n = do
      done <- if n > 0 then hIsEOF handle else return True
      if done then return (reverse found) else hGetChar handle >>= \c -> go (c : found) (n - 1)
