-- | Instants as seconds since 1970.
module Data.Time.Clock.POSIX
  ( POSIXTime, posixDayLength, posixSecondsToUTCTime, utcTimeToPOSIXSeconds, getPOSIXTime, getCurrentTime
  ) where

import Hfl.Time.Clock
