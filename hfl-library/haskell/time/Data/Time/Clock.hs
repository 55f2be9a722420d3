-- | Instants in UTC and the lengths of time between them.
module Data.Time.Clock (module Hfl.Time.Clock) where

import Hfl.Time.Clock hiding (POSIXTime, getPOSIXTime, posixDayLength, posixSecondsToUTCTime, utcTimeToPOSIXSeconds)
