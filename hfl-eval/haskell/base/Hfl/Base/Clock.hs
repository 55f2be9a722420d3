{-# LANGUAGE NoImplicitPrelude #-}

-- | The host's clock. In the sandbox it moves only when the program sleeps.
module Hfl.Base.Clock (clockMicros, sleepMicros) where

import Hfl.Base.Prim

-- | Microseconds since 1970.
foreign import prim "clockMicros" clockMicros :: IO Integer

foreign import prim "sleepMicros" sleepMicros :: Integer -> IO ()
