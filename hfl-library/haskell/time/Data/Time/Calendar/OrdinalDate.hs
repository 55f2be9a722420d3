-- | Dates as a year and a day of that year.
module Data.Time.Calendar.OrdinalDate
  ( toOrdinalDate, fromOrdinalDate, fromOrdinalDateValid, showOrdinalDate, isLeapYear
  , mondayStartWeek, fromMondayStartWeek, fromMondayStartWeekValid
  , sundayStartWeek, fromSundayStartWeek, fromSundayStartWeekValid
  ) where

import Hfl.Time.Day

fromOrdinalDateValid :: Integer -> Int -> Maybe Day
fromOrdinalDateValid year n = validated toOrdinalDate (year, n) (fromOrdinalDate year n)

showOrdinalDate :: Day -> String
showOrdinalDate day = case toOrdinalDate day of (year, n) -> showYear year ++ "-" ++ padded '0' 3 n

-- | The week and its day, where weeks start on the day of the given number: Sunday is 0, Monday 1.
-- Days before the year's first such day are in week 0.
weekFrom :: Int -> Day -> (Int, Int)
weekFrom start day = ((snd (toOrdinalDate day) + 6 - passed) `div` 7, start + passed)
  where
    passed = (fromEnum (dayOfWeek day) - start) `mod` 7

fromWeek :: Int -> Integer -> Int -> Int -> Day
fromWeek start year week n = addDays (toInteger (untilStart + 7 * (week - 1) + n - start)) first
  where
    first = fromOrdinalDate year 1
    untilStart = (start - fromEnum (dayOfWeek first)) `mod` 7

fromWeekValid :: Int -> Integer -> Int -> Int -> Maybe Day
fromWeekValid start year week n =
  validated (\day -> (fst (toOrdinalDate day), weekFrom start day)) (year, (week, n)) (fromWeek start year week n)

mondayStartWeek, sundayStartWeek :: Day -> (Int, Int)
mondayStartWeek = weekFrom 1
sundayStartWeek = weekFrom 0

fromMondayStartWeek, fromSundayStartWeek :: Integer -> Int -> Int -> Day
fromMondayStartWeek = fromWeek 1
fromSundayStartWeek = fromWeek 0

fromMondayStartWeekValid, fromSundayStartWeekValid :: Integer -> Int -> Int -> Maybe Day
fromMondayStartWeekValid = fromWeekValid 1
fromSundayStartWeekValid = fromWeekValid 0
