-- Calendars, formats and parsing of times.
import Control.Monad (forM_)
import Data.Time
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.Clock.POSIX
import Data.Time.Format.ISO8601

moment :: ZonedTime
moment = ZonedTime (LocalTime (fromGregorian 905 1 3) (TimeOfDay 4 5 6.07)) (TimeZone (-90) False "ABC")

written :: FormatTime t => String -> t -> String
written = formatTime defaultTimeLocale

main :: IO ()
main = do
  forM_ ["", "-", "_", "0", "^", "#", "6", "_6", "E", "1"] $ \flags ->
    putStrLn (concat [written ('%' : flags ++ [c, '|']) moment | c <- "aAbBcCdDefFgGhHiIjklmMpPqQrRsSTuUVwWxXyYzZ%"])
  print [written "%H %d %Z" (zonedTimeZone moment), written "%c|%Y" (zonedTimeToLocalTime moment), written "%u%w%a" Sunday]
  print [written "%Y %y %C|%" (fromGregorian (-5) 1 1), written "%Z|%EZ" (minutesToTimeZone 60)]
  putStrLn (written "%w %d %D %h %H %m %M %s %S %0H:%0M:%0S" (1000000.5 :: NominalDiffTime))
  print (moment, zonedTimeToUTC moment, Just (-1.5 :: NominalDiffTime), 2 :: DiffTime, calendarYear, defaultTimeLocale)
  print (take 3 [Saturday ..], [Saturday .. Tuesday], [Monday, Wednesday .. Tuesday], fromEnum Sunday)
  forM_ [fromGregorian y m d | y <- [-1, 1900, 2000, 2020, 2021], (m, d) <- [(1, 1), (2, 29), (12, 31)]] $ \day ->
    print (day, dayOfWeek day, showWeekDate day, showOrdinalDate day, mondayStartWeek day, sundayStartWeek day)
  let days = [fromGregorian 2020 1 31, fromGregorian 2020 3 30, fromGregorian 2021 3 1]
  print [(diffGregorianDurationClip a b, diffGregorianDurationRollOver a b) | a <- days, b <- days]
  print (timeToTimeOfDay 86401, timeToTimeOfDay (-1), addUTCTime 1e9 (posixSecondsToUTCTime 0.5), fromWeekDate 2020 60 9)
  forM_ samples $ \(format, text) -> print (format, text, parseTimeM False defaultTimeLocale format text :: Maybe UTCTime)
  print (iso8601Show moment, iso8601Show (zonedTimeToUTC moment), iso8601Show (fromGregorian 12345 1 1), iso8601Show utc)
  print (map iso8601ParseM ["2011-04-25T00:00:00Z", "2011-04-25T00:00:00.25Z", "2011-04-25"] :: [Maybe UTCTime])
  print (read "2020-01-02 03:04:05 UTC" :: UTCTime, reads " 2020-01-02" :: [(Day, String)])

samples :: [(String, String)]
samples =
  [ ("%Y-%m-%d", "2020-1-2"), ("%Y-%m-%d", "20-01-02"), ("%Y-%-m-%-d", "2020-1-2"), ("%F", "2020-02-30"), ("%y", "69")
  , ("%y", "68"), ("%H:%M %Z", "01:02 EST"), ("%s", "100"), ("%b %e", "jAn  3"), ("%l %p", "12 am"), ("%H", "24")
  , ("%T%Q%z", "01:02:03.5+01:00"), ("%Y%m%d", "20200102"), ("%j", "032"), ("a  b", "A b"), ("a b", "a   b"), ("%S", "60")
  , ("%Z", ""), ("%Z", "Z"), ("%G %V %u", "2020 53 5"), ("%0Y", "20"), ("%Y", "-20"), ("%d", " 1"), ("%e", "01")
  ]
