{-# LANGUAGE NoImplicitPrelude #-}

-- | The host's clock. In a sandbox it reads the same on every run.
module Hfl.Base.Clock (clockMicros, busyMicros, sleepMicros) where

import Hfl.Base.Prim

-- | Microseconds since 1970.
foreign import prim "clockMicros" clockMicros :: IO Integer

-- | Microseconds that the program has spent awake.
foreign import prim "busyMicros" busyMicros :: IO Integer

foreign import prim "sleepMicros" sleepMicros :: Integer -> IO ()
