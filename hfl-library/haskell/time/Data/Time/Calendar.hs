-- | The Gregorian calendar.
module Data.Time.Calendar
  ( Day (..), addDays, diffDays, DayOfWeek (..), dayOfWeek
  , toGregorian, fromGregorian, fromGregorianValid, showGregorian, gregorianMonthLength, isLeapYear
  , addGregorianMonthsClip, addGregorianMonthsRollOver, addGregorianYearsClip, addGregorianYearsRollOver
  , CalendarDiffDays (..), calendarDay, calendarWeek, calendarMonth, calendarYear, scaleCalendarDiffDays
  , addGregorianDurationClip, addGregorianDurationRollOver, diffGregorianDurationClip, diffGregorianDurationRollOver
  , Year, MonthOfYear, DayOfMonth, dayOfWeekDiff, firstDayOfWeekOnAfter, weekFirstDay, weekLastDay, weekAllDays
  ) where

import Hfl.Time.Day

fromGregorianValid :: Integer -> Int -> Int -> Maybe Day
fromGregorianValid year month n = validated toGregorian (year, month, n) (fromGregorian year month n)

monthNumber :: Day -> Integer
monthNumber day = case toGregorian day of (year, month, _) -> year * 12 + toInteger month - 1

dayOfMonth :: Day -> Int
dayOfMonth day = case toGregorian day of (_, _, n) -> n

inMonth :: Integer -> Int -> Day
inMonth number = fromGregorian (number `div` 12) (fromInteger (number `mod` 12) + 1)

addGregorianMonthsClip, addGregorianMonthsRollOver, addGregorianYearsClip, addGregorianYearsRollOver :: Integer -> Day -> Day
addGregorianMonthsClip n day = inMonth (monthNumber day + n) (dayOfMonth day)
addGregorianMonthsRollOver n day = addDays (toInteger (dayOfMonth day - 1)) (inMonth (monthNumber day + n) 1)
addGregorianYearsClip n = addGregorianMonthsClip (12 * n)
addGregorianYearsRollOver n = addGregorianMonthsRollOver (12 * n)

data CalendarDiffDays = CalendarDiffDays {cdMonths :: Integer, cdDays :: Integer}
  deriving (Eq)

instance Show CalendarDiffDays where
  show (CalendarDiffDays months days) = "P" ++ show months ++ "M" ++ show days ++ "D"

instance Semigroup CalendarDiffDays where
  CalendarDiffDays a b <> CalendarDiffDays c d = CalendarDiffDays (a + c) (b + d)

instance Monoid CalendarDiffDays where
  mempty = CalendarDiffDays 0 0

calendarDay, calendarWeek, calendarMonth, calendarYear :: CalendarDiffDays
calendarDay = CalendarDiffDays 0 1
calendarWeek = CalendarDiffDays 0 7
calendarMonth = CalendarDiffDays 1 0
calendarYear = CalendarDiffDays 12 0

scaleCalendarDiffDays :: Integer -> CalendarDiffDays -> CalendarDiffDays
scaleCalendarDiffDays factor (CalendarDiffDays months days) = CalendarDiffDays (factor * months) (factor * days)

addGregorianDurationClip, addGregorianDurationRollOver :: CalendarDiffDays -> Day -> Day
addGregorianDurationClip (CalendarDiffDays months days) = addDays days . addGregorianMonthsClip months
addGregorianDurationRollOver (CalendarDiffDays months days) = addDays days . addGregorianMonthsRollOver months

diffGregorianDurationClip, diffGregorianDurationRollOver :: Day -> Day -> CalendarDiffDays
diffGregorianDurationClip = duration addGregorianMonthsClip
diffGregorianDurationRollOver = duration addGregorianMonthsRollOver

-- | The whole months from one day to another, then the days that are left.
duration :: (Integer -> Day -> Day) -> Day -> Day -> CalendarDiffDays
duration addMonths to from = CalendarDiffDays months (diffDays to (addMonths months from))
  where
    direction = signum (diffDays to from)
    lastIsPartial = signum (toInteger (dayOfMonth to - dayOfMonth from)) == negate direction
    months = monthNumber to - monthNumber from - if lastIsPartial then direction else 0

type Year = Integer
type MonthOfYear = Int
type DayOfMonth = Int

dayOfWeekDiff :: DayOfWeek -> DayOfWeek -> Int
dayOfWeekDiff a b = (fromEnum a - fromEnum b) `mod` 7

firstDayOfWeekOnAfter :: DayOfWeek -> Day -> Day
firstDayOfWeekOnAfter wanted day = addDays (toInteger (dayOfWeekDiff wanted (dayOfWeek day))) day

-- | These take the day on which weeks start.
weekFirstDay, weekLastDay :: DayOfWeek -> Day -> Day
weekFirstDay start = firstDayOfWeekOnAfter start . addDays (-6)
weekLastDay start = addDays 6 . weekFirstDay start

weekAllDays :: DayOfWeek -> Day -> [Day]
weekAllDays start day = [weekFirstDay start day .. weekLastDay start day]
