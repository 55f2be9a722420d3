-- | Days within a year. Each function first takes whether that is a leap year.
module Data.Time.Calendar.MonthDay (monthLength, monthAndDayToDayOfYear, monthAndDayToDayOfYearValid, dayOfYearToMonthAndDay) where

import Data.Time.Calendar
import Data.Time.Calendar.OrdinalDate (fromOrdinalDate, toOrdinalDate)

someYear :: Bool -> Integer
someYear isLeap = if isLeap then 2000 else 2001

monthLength :: Bool -> Int -> Int
monthLength = gregorianMonthLength . someYear

monthAndDayToDayOfYear :: Bool -> Int -> Int -> Int
monthAndDayToDayOfYear isLeap month = snd . toOrdinalDate . fromGregorian (someYear isLeap) month

monthAndDayToDayOfYearValid :: Bool -> Int -> Int -> Maybe Int
monthAndDayToDayOfYearValid isLeap month = fmap (snd . toOrdinalDate) . fromGregorianValid (someYear isLeap) month

dayOfYearToMonthAndDay :: Bool -> Int -> (Int, Int)
dayOfYearToMonthAndDay isLeap n = case toGregorian (fromOrdinalDate (someYear isLeap) n) of (_, month, day) -> (month, day)
