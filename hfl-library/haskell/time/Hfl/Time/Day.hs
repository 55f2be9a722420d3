-- | Days, counted from 17 November 1858, and the three calendars that name them.
module Hfl.Time.Day
  ( Day (..), addDays, diffDays, DayOfWeek (..), dayOfWeek, isLeapYear
  , toOrdinalDate, fromOrdinalDate, toGregorian, fromGregorian, gregorianMonthLength, toWeekDate, fromWeekDate
  , validated, padded, showYear, showGregorian
  ) where

import Control.DeepSeq (NFData)
import Data.Ix (Ix)

newtype Day = ModifiedJulianDay {toModifiedJulianDay :: Integer}
  deriving (Eq, Ord, Enum, Ix, NFData)

instance Show Day where
  show = showGregorian

addDays :: Integer -> Day -> Day
addDays n (ModifiedJulianDay day) = ModifiedJulianDay (day + n)

diffDays :: Day -> Day -> Integer
diffDays (ModifiedJulianDay later) (ModifiedJulianDay earlier) = later - earlier

data DayOfWeek = Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
  deriving (Eq, Show, Read)

-- The week is a circle in which Monday is 1.
instance Enum DayOfWeek where
  toEnum n = [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday] !! (n `mod` 7)
  fromEnum day = until (\n -> toEnum n == day) (+ 1) 1
  enumFromTo first = enumFromThenTo first (succ first)
  enumFromThenTo first second final = before ++ take 1 rest
    where
      (before, rest) = break (== final) (iterate (\day -> toEnum (fromEnum day + fromEnum second - fromEnum first)) first)

dayOfWeek :: Day -> DayOfWeek
dayOfWeek (ModifiedJulianDay day) = toEnum (fromInteger ((day + 3) `mod` 7))

isLeapYear :: Integer -> Bool
isLeapYear year = year `mod` 4 == 0 && (year `mod` 100 /= 0 || year `mod` 400 == 0)

newYear :: Integer -> Day
newYear year = ModifiedJulianDay (365 * past + past `div` 4 - past `div` 100 + past `div` 400 - 678575)
  where
    past = year - 1

clamp :: Int -> Int -> Int
clamp most n = max 1 (min most n)

toOrdinalDate :: Day -> (Integer, Int)
toOrdinalDate day = (year, fromInteger (diffDays day (newYear year)) + 1)
  where
    -- Four hundred years have 146,097 days, so this guess is never early and at most two years late.
    guess = diffDays day (newYear 0) * 400 `div` 146097 + 1
    year = until (\y -> newYear y <= day) (subtract 1) guess

fromOrdinalDate :: Integer -> Int -> Day
fromOrdinalDate year n = addDays (toInteger (clamp (if isLeapYear year then 366 else 365) n - 1)) (newYear year)

monthLengths :: Integer -> [Int]
monthLengths year = [31, if isLeapYear year then 29 else 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

gregorianMonthLength :: Integer -> Int -> Int
gregorianMonthLength year month = monthLengths year !! (clamp 12 month - 1)

toGregorian :: Day -> (Integer, Int, Int)
toGregorian day = (year, length starts, ordinal - last starts)
  where
    (year, ordinal) = toOrdinalDate day
    starts = takeWhile (< ordinal) (scanl (+) 0 (monthLengths year))

fromGregorian :: Integer -> Int -> Int -> Day
fromGregorian year month n =
  fromOrdinalDate year (sum (take (clamp 12 month - 1) (monthLengths year)) + clamp (gregorianMonthLength year month) n)

-- | A week belongs to the year of its Thursday.
toWeekDate :: Day -> (Integer, Int, Int)
toWeekDate day = (year, (thursday + 6) `div` 7, weekday)
  where
    weekday = fromEnum (dayOfWeek day)
    (year, thursday) = toOrdinalDate (addDays (toInteger (4 - weekday)) day)

fromWeekDate :: Integer -> Int -> Int -> Day
fromWeekDate year week weekday = addDays (toInteger (7 * (clamp weeks week - 1) + clamp 7 weekday - inWeek)) inFirstWeek
  where
    inFirstWeek = fromOrdinalDate year 4
    inWeek = fromEnum (dayOfWeek inFirstWeek)
    (_, weeks, _) = toWeekDate (fromGregorian year 12 28)

-- | A date is valid if the day that it was clipped to has that very date.
validated :: Eq date => (Day -> date) -> date -> Day -> Maybe Day
validated dateOf date day = if dateOf day == date then Just day else Nothing

-- | A number with at least that many places after its sign.
padded :: Integral n => Char -> Int -> n -> String
padded filler places n = ['-' | n < 0] ++ replicate (places - length digits) filler ++ digits
  where
    digits = show (abs (toInteger n))

showYear :: Integer -> String
showYear = padded '0' 4

showGregorian :: Day -> String
showGregorian day = case toGregorian day of
  (year, month, n) -> showYear year ++ "-" ++ padded '0' 2 month ++ "-" ++ padded '0' 2 n
