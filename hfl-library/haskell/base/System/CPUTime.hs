-- | How long the program has run.
module System.CPUTime (getCPUTime, cpuTimePrecision) where

import Hfl.Base.Clock (busyMicros)

-- | In picoseconds.
getCPUTime :: IO Integer
getCPUTime = (* cpuTimePrecision) <$> busyMicros

cpuTimePrecision :: Integer
cpuTimePrecision = 1000000
