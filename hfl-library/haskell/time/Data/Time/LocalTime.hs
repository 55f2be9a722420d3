-- | Times of day and time zones. The machine's own zone is always taken to be UTC.
module Data.Time.LocalTime
  ( TimeZone (..), utc, minutesToTimeZone, hoursToTimeZone, timeZoneOffsetString, getTimeZone, getCurrentTimeZone
  , TimeOfDay (..), midnight, midday, makeTimeOfDayValid, timeToTimeOfDay, timeOfDayToTime
  , timeToDaysAndTimeOfDay, daysAndTimeOfDayToTime, dayFractionToTimeOfDay, timeOfDayToDayFraction
  , utcToLocalTimeOfDay, localToUTCTimeOfDay
  , LocalTime (..), addLocalTime, diffLocalTime, utcToLocalTime, localTimeToUTC
  , ZonedTime (..), utcToZonedTime, zonedTimeToUTC, getZonedTime, utcToLocalZonedTime
  , pastMidnight, sinceMidnight
  ) where

import Control.Monad (guard)
import Data.Fixed
import Hfl.Time.Clock
import Hfl.Time.Day

data TimeZone = TimeZone {timeZoneMinutes :: Int, timeZoneSummerOnly :: Bool, timeZoneName :: String}
  deriving (Eq, Ord)

instance Show TimeZone where
  show zone = if null (timeZoneName zone) then timeZoneOffsetString zone else timeZoneName zone

utc :: TimeZone
utc = TimeZone 0 False "UTC"

minutesToTimeZone, hoursToTimeZone :: Int -> TimeZone
minutesToTimeZone minutes = TimeZone minutes False ""
hoursToTimeZone hours = minutesToTimeZone (hours * 60)

timeZoneOffsetString :: TimeZone -> String
timeZoneOffsetString (TimeZone offset _ _) = (if offset < 0 then '-' else '+') : padded '0' 2 hours ++ padded '0' 2 minutes
  where
    (hours, minutes) = abs offset `quotRem` 60

getTimeZone :: UTCTime -> IO TimeZone
getTimeZone _ = getCurrentTimeZone

getCurrentTimeZone :: IO TimeZone
getCurrentTimeZone = return utc

data TimeOfDay = TimeOfDay {todHour :: Int, todMin :: Int, todSec :: Pico}
  deriving (Eq, Ord)

instance Show TimeOfDay where
  show (TimeOfDay hour minute second) =
    padded '0' 2 hour ++ ":" ++ padded '0' 2 minute ++ ":" ++ ['0' | second < 10] ++ showFixed True second

midnight, midday :: TimeOfDay
midnight = TimeOfDay 0 0 0
midday = TimeOfDay 12 0 0

makeTimeOfDayValid :: Int -> Int -> Pico -> Maybe TimeOfDay
makeTimeOfDayValid hour minute second =
  TimeOfDay hour minute second <$ guard (0 <= hour && hour < 24 && 0 <= minute && minute < 60 && 0 <= second && second < 61)

fromSeconds :: Pico -> TimeOfDay
fromSeconds seconds = TimeOfDay (minutes `div` 60) (minutes `mod` 60) second
  where
    (minutes, second) = seconds `divMod'` 60

-- | Whatever is past the day's end counts as leap seconds.
timeToTimeOfDay :: DiffTime -> TimeOfDay
timeToTimeOfDay time = if seconds >= 86400 then TimeOfDay 23 59 (seconds - 86340) else fromSeconds seconds
  where
    seconds = MkFixed (diffTimeToPicoseconds time) :: Pico

timeOfDayToTime :: TimeOfDay -> DiffTime
timeOfDayToTime (TimeOfDay hour minute (MkFixed picoseconds)) =
  fromInteger ((toInteger hour * 60 + toInteger minute) * 60) + picosecondsToDiffTime picoseconds

timeToDaysAndTimeOfDay :: NominalDiffTime -> (Integer, TimeOfDay)
timeToDaysAndTimeOfDay time = (days, fromSeconds seconds)
  where
    (days, seconds) = nominalDiffTimeToSeconds time `divMod'` 86400

daysAndTimeOfDayToTime :: Integer -> TimeOfDay -> NominalDiffTime
daysAndTimeOfDayToTime days time = fromInteger days * nominalDay + realToFrac (timeOfDayToTime time)

dayFractionToTimeOfDay :: Rational -> TimeOfDay
dayFractionToTimeOfDay fraction = timeToTimeOfDay (fromRational (fraction * 86400))

timeOfDayToDayFraction :: TimeOfDay -> Rational
timeOfDayToDayFraction time = toRational (timeOfDayToTime time) / 86400

-- | The days carried, and the time after adding minutes. A leap second stays one.
addMinutes :: Int -> TimeOfDay -> (Integer, TimeOfDay)
addMinutes n (TimeOfDay hour minute second) = (toInteger days, TimeOfDay (minutes `div` 60) (minutes `mod` 60) second)
  where
    (days, minutes) = (hour * 60 + minute + n) `divMod` 1440

utcToLocalTimeOfDay, localToUTCTimeOfDay :: TimeZone -> TimeOfDay -> (Integer, TimeOfDay)
utcToLocalTimeOfDay zone = addMinutes (timeZoneMinutes zone)
localToUTCTimeOfDay zone = addMinutes (negate (timeZoneMinutes zone))

data LocalTime = LocalTime {localDay :: Day, localTimeOfDay :: TimeOfDay}
  deriving (Eq, Ord)

instance Show LocalTime where
  show (LocalTime day time) = show day ++ " " ++ show time

utcToLocalTime :: TimeZone -> UTCTime -> LocalTime
utcToLocalTime zone (UTCTime day time) = LocalTime (addDays carried day) local
  where
    (carried, local) = utcToLocalTimeOfDay zone (timeToTimeOfDay time)

localTimeToUTC :: TimeZone -> LocalTime -> UTCTime
localTimeToUTC zone (LocalTime day local) = UTCTime (addDays carried day) (timeOfDayToTime time)
  where
    (carried, time) = localToUTCTimeOfDay zone local

addLocalTime :: NominalDiffTime -> LocalTime -> LocalTime
addLocalTime elapsed = utcToLocalTime utc . addUTCTime elapsed . localTimeToUTC utc

diffLocalTime :: LocalTime -> LocalTime -> NominalDiffTime
diffLocalTime later earlier = diffUTCTime (localTimeToUTC utc later) (localTimeToUTC utc earlier)

data ZonedTime = ZonedTime {zonedTimeToLocalTime :: LocalTime, zonedTimeZone :: TimeZone}

instance Show ZonedTime where
  show (ZonedTime local zone) = show local ++ " " ++ show zone

instance Show UTCTime where
  show = show . utcToZonedTime utc

utcToZonedTime :: TimeZone -> UTCTime -> ZonedTime
utcToZonedTime zone time = ZonedTime (utcToLocalTime zone time) zone

zonedTimeToUTC :: ZonedTime -> UTCTime
zonedTimeToUTC (ZonedTime local zone) = localTimeToUTC zone local

getZonedTime :: IO ZonedTime
getZonedTime = getCurrentTime >>= utcToLocalZonedTime

utcToLocalZonedTime :: UTCTime -> IO ZonedTime
utcToLocalZonedTime time = (`utcToZonedTime` time) <$> getTimeZone time

pastMidnight :: DiffTime -> TimeOfDay
pastMidnight = timeToTimeOfDay

sinceMidnight :: TimeOfDay -> DiffTime
sinceMidnight = timeOfDayToTime
