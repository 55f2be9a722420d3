-- | Reading times by formats such as @%Y-%m-%d@.
module Hfl.Time.Parse (ParseTime, parseTimeM, parseTimeOrError, readSTime, readPTime) where

import Control.Monad (guard)
import Data.Char
import Data.Foldable (asum, find)
import Data.Maybe (fromMaybe)
import Data.Ratio ((%))
import Data.Time.Calendar
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.LocalTime
import Hfl.Time.Clock
import Hfl.Time.Locale
import Text.ParserCombinators.ReadP

-- | What was read, the latest first. Letters that mean the same share one key.
data Fields = Fields {numbers :: [(Char, Integer)], decimals :: [Rational], zones :: [TimeZone]}

instance Semigroup Fields where
  Fields a b c <> Fields x y z = Fields (x ++ a) (y ++ b) (z ++ c)

instance Monoid Fields where
  mempty = Fields [] [] []

class ParseTime t where
  build :: Fields -> Maybe t

parseTimeM :: (MonadFail m, ParseTime t) => Bool -> TimeLocale -> String -> String -> m t
parseTimeM spaced locale format text = either (fail . ("parseTimeM: " ++)) return (parseWhole spaced locale format text)

parseTimeOrError :: ParseTime t => Bool -> TimeLocale -> String -> String -> t
parseTimeOrError spaced locale format text = either (error . ("parseTimeOrError: " ++)) id (parseWhole spaced locale format text)

parseWhole :: ParseTime t => Bool -> TimeLocale -> String -> String -> Either String t
parseWhole spaced locale format text =
  case [time | (time, rest) <- readSTime spaced locale format text, all (\c -> spaced && isSpace c) rest] of
    [time] -> Right time
    [] -> Left ("no parse of " ++ show text)
    _ -> Left ("multiple parses of " ++ show text)

readSTime :: ParseTime t => Bool -> TimeLocale -> String -> ReadS t
readSTime spaced locale = readP_to_S . readPTime spaced locale

readPTime :: ParseTime t => Bool -> TimeLocale -> String -> ReadP t
readPTime True locale format = (skipSpaces *> readPTime False locale format) <++ readPTime False locale format
readPTime False locale format = fields locale format >>= maybe pfail return . build

fields :: TimeLocale -> String -> ReadP Fields
fields locale format = case format of
  [] -> return mempty
  '%' : rest | (flags, letter : remaining) <- span (`elem` "-_0^#E") rest -> case abbreviation locale letter of
    Just longer -> fields locale (longer ++ remaining)
    Nothing -> (<>) <$> directive locale flags letter <*> fields locale remaining
  c : rest
    | isSpace c -> satisfy isSpace *> (if any isSpace (take 1 rest) then return () else skipSpaces) *> fields locale rest
    | otherwise -> anyCase [c] *> fields locale rest

anyCase :: String -> ReadP ()
anyCase = mapM_ (\c -> satisfy (\found -> toUpper found == toUpper c))

directive :: TimeLocale -> String -> Char -> ReadP Fields
directive locale flags letter = case letter of
  '%' -> mempty <$ char '%'
  'B' -> named 'm' 1 (map fst (months locale))
  'b' -> named 'm' 1 (map snd (months locale))
  'A' -> named 'w' 0 (map fst (wDays locale))
  'a' -> named 'w' 0 (map snd (wDays locale))
  's' -> key 's' <$> signed (read <$> munch1 isDigit)
  'q' -> fraction <$> (if '-' `elem` flags then munch1 isDigit else count 12 (satisfy isDigit))
  'Q' -> (char '.' *> (fraction <$> munch isDigit)) <++ return mempty
  'z' -> zone <$> offset
  'Z' -> zone <$> ((munch1 isAlpha >>= maybe pfail return . zoneNamed locale . map toUpper) <++ offset)
  _ | letter `elem` "YG" -> year
  _ | letter `elem` "pP" -> named 'p' 0 [fst (amPm locale), snd (amPm locale)]
  _ -> asum [key name <$> number usual places | (letters, name, usual, places) <- numeric, letter `elem` letters]
  where
    key name n = mempty {numbers = [(name, n)]}
    zone found = mempty {zones = [found]}
    fraction digits = mempty {decimals = [read ('0' : digits) % 10 ^ length digits]}
    named name first choices = choice [key name n <$ anyCase word | (n, word) <- zip [first ..] choices]
    year = (\n -> key 'C' (n `div` 100) <> key 'y' (n `mod` 100)) <$> number '_' 4
    signed p = p +++ (char '-' *> (negate <$> p))
    number usual places = case last (usual : filter (`elem` "-_0") flags) of
      '0' -> read <$> count places (satisfy isDigit)
      '_' -> skipSpaces *> (read <$> many1 (satisfy isDigit))
      _ -> read <$> many1 (satisfy isDigit)

-- | Letters, their key, their usual padding and their places.
numeric :: [(String, Char, Char, Int)]
numeric =
  [("yg", 'y', '0', 2), ("Cf", 'C', '_', 2), ("e", 'd', '_', 2), ("k", 'H', '_', 2), ("l", 'I', '_', 2), ("j", 'j', '0', 3)]
    ++ [([c], c, '0', 1) | c <- "uw"]
    ++ [([c], c, '0', 2) | c <- "mdHIMSVUW"]

offset :: ReadP TimeZone
offset = do
  sign <- (1 <$ char '+') +++ (-1 <$ char '-')
  hours <- twoDigits <* optional (char ':')
  minutes <- twoDigits
  return (minutesToTimeZone (sign * (hours * 60 + minutes)))
  where
    twoDigits = read <$> count 2 (satisfy isDigit)

zoneNamed :: TimeLocale -> String -> Maybe TimeZone
zoneNamed locale name = find ((== name) . timeZoneName) (knownTimeZones locale ++ utc : military)
  where
    military = [TimeZone (hours * 60) False [c] | (c, hours) <- zip "ZABCDEFGHIKLM" [0 ..] ++ zip ['N' .. 'Y'] [-1, -2 ..]]

small :: Fields -> Char -> Maybe Int
small found name = fromInteger . max (-1) . min 1000 <$> lookup name (numbers found)

instance ParseTime Day where
  build found = case (value 'm', value 'j', value 'V', value 'U', value 'W') of
    (Nothing, Just n, _, _, _) -> fromOrdinalDateValid year n
    (Nothing, _, Just week, _, _) -> fromWeekDateValid year week weekday
    (Nothing, _, _, Just week, _) -> fromSundayStartWeekValid year week (weekday `mod` 7)
    (Nothing, _, _, _, Just week) -> fromMondayStartWeekValid year week weekday
    (month, _, _, _, _) -> fromGregorianValid year (fromMaybe 1 month) (fromMaybe 1 (value 'd'))
    where
      value = small found
      inCentury = fromMaybe 70 (lookup 'y' (numbers found))
      year = 100 * fromMaybe (if inCentury >= 69 then 19 else 20) (lookup 'C' (numbers found)) + inCentury
      weekday = fromMaybe 4 (asum [value 'u', (\n -> if n == 0 then 7 else n) <$> value 'w'])

instance ParseTime TimeOfDay where
  build found = do
    mapM_ (\n -> guard (1 <= n && n <= 12)) (value 'I')
    makeTimeOfDayValid hour (orZero 'M') (fromIntegral (orZero 'S') + fromRational (sum (take 1 (decimals found))))
    where
      value = small found
      orZero = fromMaybe 0 . value
      written = fromMaybe (orZero 'H') (value 'I')
      hour = maybe written (\half -> written `mod` 12 + 12 * half) (value 'p')

instance ParseTime LocalTime where
  build found = LocalTime <$> build found <*> build found

instance ParseTime TimeZone where
  build found = Just (head (zones found ++ [minutesToTimeZone 0]))

instance ParseTime ZonedTime where
  build found = case lookup 's' (numbers found) of
    Just seconds -> (`utcToZonedTime` posixSecondsToUTCTime (fromInteger seconds + fromRational (sum (decimals found)))) <$> build found
    Nothing -> ZonedTime <$> build found <*> build found

instance ParseTime UTCTime where
  build = fmap zonedTimeToUTC . build

readsAs :: ParseTime t => String -> Int -> ReadS t
readsAs format _ = readParen False (readSTime True defaultTimeLocale format)

instance Read Day where readsPrec = readsAs "%Y-%m-%d"
instance Read TimeOfDay where readsPrec = readsAs "%H:%M:%S%Q"
instance Read LocalTime where readsPrec = readsAs "%Y-%m-%d %H:%M:%S%Q"
instance Read TimeZone where readsPrec = readsAs "%Z"
instance Read ZonedTime where readsPrec = readsAs "%Y-%m-%d %H:%M:%S%Q %Z"
instance Read UTCTime where readsPrec = readsAs "%Y-%m-%d %H:%M:%S%Q %Z"
