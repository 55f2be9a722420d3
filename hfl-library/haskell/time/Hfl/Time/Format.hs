-- | Writing times by formats such as @%Y-%m-%d@.
module Hfl.Time.Format (FormatTime, formatTime) where

import Control.Applicative ((<|>))
import Data.Char (isDigit, toLower, toUpper)
import Data.Fixed
import Data.List (dropWhileEnd)
import Data.Maybe (fromMaybe)
import Data.Time.Calendar.OrdinalDate (mondayStartWeek, sundayStartWeek)
import Data.Time.LocalTime
import Hfl.Time.Clock
import Hfl.Time.Day
import Hfl.Time.Locale

-- | What a letter stands for, before padding.
data Field
  = Words String
  | -- | The usual filler, if it is usually filled, and the usual width.
    Number (Maybe Char) Int Integer
  | -- | A second's twelve decimals, and whether they follow a point and drop their trailing zeros.
    Decimals Bool Pico
  | Offset TimeZone

class FormatTime t where
  field :: TimeLocale -> t -> Char -> Maybe Field

formatTime :: FormatTime t => TimeLocale -> String -> t -> String
formatTime locale format time = case format of
  [] -> []
  '%' : rest
    | (flags, afterFlags) <- span (`elem` "-_0^#") rest
    , (digits, afterWidth) <- span isDigit afterFlags
    , (alternate, letter : remaining) <- span (== 'E') afterWidth ->
        let width = if null digits then Nothing else Just (read digits)
         in maybe "" (inCase flags . layOut flags width (not (null alternate))) (meaning letter) ++ formatTime locale remaining time
  c : rest -> c : formatTime locale rest time
  where
    meaning letter = Words <$> lookup letter [('%', "%"), ('t', "\t"), ('n', "\n")] <|> field locale time letter
    inCase flags
      | '^' `elem` flags = map toUpper
      | '#' `elem` flags = map toLower
      | otherwise = id

layOut :: String -> Maybe Int -> Bool -> Field -> String
layOut flags width alternate content = case content of
  Words text -> replicate (fromMaybe 0 width - length text) (filler ' ') ++ text
  Number usual places n -> padded (filler (fromMaybe '0' usual)) (size (not (null usual)) places) n
  Decimals pointed second ->
    let digits = dropWhileEnd (== '0') (take (fromMaybe 12 width) (drop 2 (showFixed False (second `mod'` 1))))
        filled = digits ++ replicate (size (not pointed) 12 - length digits) (filler '0')
     in ['.' | pointed, not (null filled)] ++ filled
  Offset zone
    | alternate -> case splitAt 3 (timeZoneOffsetString zone) of (hours, minutes) -> hours ++ ":" ++ minutes
    | otherwise -> case splitAt 1 (timeZoneOffsetString zone) of
        (sign, digits) -> sign ++ padded (filler '0') (size True 4) (read digits :: Int)
  where
    filler usual = if '0' `elem` flags then '0' else if '_' `elem` flags then ' ' else usual
    size usuallyFilled places
      | Just given <- width = case content of Decimals _ _ -> given; _ -> max given places
      | '-' `notElem` flags && (usuallyFilled || any (`elem` "_0") flags) = places
      | otherwise = 0

zeros, blanks :: Integral n => Int -> n -> Maybe Field
zeros places = Just . Number (Just '0') places . toInteger
blanks places = Just . Number (Just ' ') places . toInteger

-- | Expands one of the given letters that stand for longer formats.
expanded :: FormatTime t => String -> TimeLocale -> t -> Char -> Maybe Field
expanded letters locale time letter
  | letter `elem` letters = (\format -> Words (formatTime locale format time)) <$> abbreviation locale letter
  | otherwise = Nothing

instance FormatTime DayOfWeek where
  field locale day letter = case letter of
    'u' -> zeros 1 (fromEnum day)
    'w' -> zeros 1 fromSunday
    'a' -> Just (Words (snd (wDays locale !! fromSunday)))
    'A' -> Just (Words (fst (wDays locale !! fromSunday)))
    _ -> Nothing
    where
      fromSunday = fromEnum day `mod` 7

instance FormatTime Day where
  field locale day letter = case letter of
    'Y' -> Just (Number Nothing 4 year)
    'y' -> zeros 2 (year `mod` 100)
    'C' -> Just (Number Nothing 2 (year `div` 100))
    'B' -> Just (Words (fst (months locale !! (month - 1))))
    'b' -> Just (Words (snd (months locale !! (month - 1))))
    'm' -> zeros 2 month
    'd' -> zeros 2 dayOfMonth
    'e' -> blanks 2 dayOfMonth
    'j' -> zeros 3 (snd (toOrdinalDate day))
    'G' -> Just (Number Nothing 4 weekYear)
    'g' -> zeros 2 (weekYear `mod` 100)
    'f' -> Just (Number Nothing 2 (weekYear `div` 100))
    'V' -> zeros 2 week
    'U' -> zeros 2 (fst (sundayStartWeek day))
    'W' -> zeros 2 (fst (mondayStartWeek day))
    _ -> expanded "DFxh" locale day letter <|> field locale (dayOfWeek day) letter
    where
      (year, month, dayOfMonth) = toGregorian day
      (weekYear, week, _) = toWeekDate day

instance FormatTime TimeOfDay where
  field locale time@(TimeOfDay hour minute second) letter = case letter of
    'H' -> zeros 2 hour
    'k' -> blanks 2 hour
    'I' -> zeros 2 onDial
    'l' -> blanks 2 onDial
    'M' -> zeros 2 minute
    'S' -> zeros 2 (floor second :: Integer)
    'q' -> Just (Decimals False second)
    'Q' -> Just (Decimals True second)
    'p' -> Just (Words half)
    'P' -> Just (Words (map toLower half))
    _ -> expanded "RTXr" locale time letter
    where
      onDial = (hour - 1) `mod` 12 + 1
      half = (if hour < 12 then fst else snd) (amPm locale)

instance FormatTime TimeZone where
  field _ zone 'Z' | not (null (timeZoneName zone)) = Just (Words (timeZoneName zone))
  field _ zone letter = if letter `elem` "zZ" then Just (Offset zone) else Nothing

instance FormatTime LocalTime where
  field locale local@(LocalTime day time) letter =
    expanded "c" locale local letter <|> field locale day letter <|> field locale time letter

instance FormatTime ZonedTime where
  field _ zoned 's' = zeros 1 (floor (utcTimeToPOSIXSeconds (zonedTimeToUTC zoned)) :: Integer)
  field locale zoned@(ZonedTime local zone) letter =
    expanded "c" locale zoned letter <|> field locale local letter <|> field locale zone letter

instance FormatTime UTCTime where
  field locale = field locale . utcToZonedTime utc

instance FormatTime NominalDiffTime where
  field _ time letter = lookup letter (totals ++ parts)
    where
      whole unit = truncate (time / unit)
      totals = [(c, Number Nothing 1 (whole unit)) | (c, unit) <- zip "wdhms" [604800, 86400, 3600, 60, 1]]
      parts = [(c, Number Nothing places (whole unit `rem` next)) | (c, places, unit, next) <- remainders]
      remainders = [('D', 1, 86400, 7), ('H', 2, 3600, 24), ('M', 2, 60, 60), ('S', 2, 1, 60)]

instance FormatTime DiffTime where
  field locale time = field locale (realToFrac time :: NominalDiffTime)
