-- | Instants in UTC and the lengths of time between them.
module Hfl.Time.Clock
  ( DiffTime, secondsToDiffTime, picosecondsToDiffTime, diffTimeToPicoseconds, getTime_resolution
  , NominalDiffTime, secondsToNominalDiffTime, nominalDiffTimeToSeconds, nominalDay
  , UTCTime (..), addUTCTime, diffUTCTime, getCurrentTime
  , POSIXTime, posixDayLength, posixSecondsToUTCTime, utcTimeToPOSIXSeconds, getPOSIXTime
  ) where

import Control.DeepSeq (NFData (..))
import Data.Fixed
import Hfl.Base.Clock (clockMicros)
import Hfl.Time.Day

newtype DiffTime = DiffTime Pico
  deriving (Eq, Ord, Enum, Num, Real, Fractional, RealFrac)

instance Show DiffTime where
  show (DiffTime seconds) = showFixed True seconds ++ "s"

instance NFData DiffTime where
  rnf time = time `seq` ()

secondsToDiffTime, picosecondsToDiffTime :: Integer -> DiffTime
secondsToDiffTime = fromInteger
picosecondsToDiffTime = DiffTime . MkFixed

diffTimeToPicoseconds :: DiffTime -> Integer
diffTimeToPicoseconds (DiffTime (MkFixed picoseconds)) = picoseconds

getTime_resolution :: DiffTime
getTime_resolution = 0.000001

-- | A length of time that ignores leap seconds.
newtype NominalDiffTime = Nominal DiffTime
  deriving (Eq, Ord, Enum, Num, Real, Fractional, RealFrac, NFData)

instance Show NominalDiffTime where
  show (Nominal time) = show time

secondsToNominalDiffTime :: Pico -> NominalDiffTime
secondsToNominalDiffTime = Nominal . DiffTime

nominalDiffTimeToSeconds :: NominalDiffTime -> Pico
nominalDiffTimeToSeconds (Nominal (DiffTime seconds)) = seconds

nominalDay, posixDayLength :: NominalDiffTime
nominalDay = 86400
posixDayLength = nominalDay

data UTCTime = UTCTime {utctDay :: Day, utctDayTime :: DiffTime}
  deriving (Eq, Ord)

instance NFData UTCTime where
  rnf (UTCTime day time) = rnf day `seq` rnf time

addUTCTime :: NominalDiffTime -> UTCTime -> UTCTime
addUTCTime elapsed time = posixSecondsToUTCTime (utcTimeToPOSIXSeconds time + elapsed)

diffUTCTime :: UTCTime -> UTCTime -> NominalDiffTime
diffUTCTime later earlier = utcTimeToPOSIXSeconds later - utcTimeToPOSIXSeconds earlier

type POSIXTime = NominalDiffTime

epoch :: Day
epoch = fromGregorian 1970 1 1

posixSecondsToUTCTime :: POSIXTime -> UTCTime
posixSecondsToUTCTime seconds = UTCTime (addDays days epoch) time
  where
    (days, Nominal time) = seconds `divMod'` nominalDay

utcTimeToPOSIXSeconds :: UTCTime -> POSIXTime
utcTimeToPOSIXSeconds (UTCTime day time) = fromInteger (diffDays day epoch) * nominalDay + min nominalDay (Nominal time)

getPOSIXTime :: IO POSIXTime
getPOSIXTime = (\micros -> fromInteger micros / 1000000) <$> clockMicros

getCurrentTime :: IO UTCTime
getCurrentTime = posixSecondsToUTCTime <$> getPOSIXTime
