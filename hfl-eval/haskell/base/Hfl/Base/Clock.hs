{-# LANGUAGE NoImplicitPrelude #-}

-- | The host's clock. In the sandbox it moves only when the program sleeps.
module Hfl.Base.Clock (clockMicros, busyMicros, sleepMicros) where

import Hfl.Base.Prim

-- | Microseconds since 1970.
foreign import prim "clockMicros" clockMicros :: IO Integer

-- | Microseconds that the program has spent awake.
foreign import prim "busyMicros" busyMicros :: IO Integer

foreign import prim "sleepMicros" sleepMicros :: Integer -> IO ()
