-- | A language's names and customs for dates.
module Hfl.Time.Locale (TimeLocale (..), defaultTimeLocale, iso8601DateFormat, rfc822DateFormat, abbreviation) where

import Data.Time.LocalTime (TimeZone (..))

data TimeLocale = TimeLocale
  { wDays, months :: [(String, String)]
  , amPm :: (String, String)
  , dateTimeFmt, dateFmt, timeFmt, time12Fmt :: String
  , knownTimeZones :: [TimeZone]
  }
  deriving (Eq, Ord, Show)

defaultTimeLocale :: TimeLocale
defaultTimeLocale =
  TimeLocale
    { wDays = names "Sunday Monday Tuesday Wednesday Thursday Friday Saturday"
    , months = names "January February March April May June July August September October November December"
    , amPm = ("AM", "PM")
    , dateTimeFmt = "%a %b %e %H:%M:%S %Z %Y"
    , dateFmt = "%m/%d/%y"
    , timeFmt = "%H:%M:%S"
    , time12Fmt = "%I:%M:%S %p"
    , knownTimeZones = [TimeZone 0 False "UT", TimeZone 0 False "GMT"] ++ concat (zipWith american "ECMP" [-300, -360 ..])
    }
  where
    names list = [(name, take 3 name) | name <- words list]
    american region offset = [TimeZone offset False (region : "ST"), TimeZone (offset + 60) True (region : "DT")]

iso8601DateFormat :: Maybe String -> String
iso8601DateFormat time = "%Y-%m-%d" ++ maybe "" ('T' :) time

rfc822DateFormat :: String
rfc822DateFormat = "%a, %_d %b %Y %H:%M:%S %Z"

-- | The longer format that a letter stands for.
abbreviation :: TimeLocale -> Char -> Maybe String
abbreviation locale letter =
  lookup letter $
    [('c', dateTimeFmt locale), ('x', dateFmt locale), ('X', timeFmt locale), ('r', time12Fmt locale)]
      ++ [('D', "%m/%d/%y"), ('F', "%Y-%m-%d"), ('R', "%H:%M"), ('T', "%H:%M:%S"), ('h', "%b")]
