{-# LANGUAGE NoImplicitPrelude #-}

-- | The host's clock. In a sandbox it reads the same on every run.
module Hfl.Base.Clock (clockMicros, busyMicros, stepMicros, sleepMicros, setAlarm) where

import Hfl.Base.Prim

-- | Microseconds since 1970.
foreign import prim "clockMicros" clockMicros :: IO Integer

-- | Microseconds that the program has spent awake.
foreign import prim "busyMicros" busyMicros :: IO Integer

-- | The steps taken so far, as microseconds.
foreign import prim "stepMicros" stepMicros :: IO Integer

foreign import prim "sleepMicros" sleepMicros :: Integer -> IO ()

-- | Has the machine call the scheduler after so many microseconds' worth of steps, or never if they are negative.
foreign import prim "setAlarm" setAlarm :: Integer -> IO ()
