-- | Dates as ISO 8601's year, week and day of the week.
module Data.Time.Calendar.WeekDate (toWeekDate, fromWeekDate, fromWeekDateValid, showWeekDate) where

import Hfl.Time.Day

fromWeekDateValid :: Integer -> Int -> Int -> Maybe Day
fromWeekDateValid year week n = validated toWeekDate (year, week, n) (fromWeekDate year week n)

showWeekDate :: Day -> String
showWeekDate day = case toWeekDate day of
  (year, week, n) -> showYear year ++ "-W" ++ padded '0' 2 week ++ "-" ++ show n
