{-# LANGUAGE GADTs #-}

-- | Backtracking parsers of 'Text'.
module Data.Attoparsec.Text
  ( Parser, Result, IResult (..), compareResults, parse, parseOnly, parseWith, parseTest, maybeResult, eitherResult
  , char, anyChar, notChar, satisfy, satisfyWith, skip, peekChar, peekChar', digit, letter, space, inClass, notInClass
  , string, stringCI, asciiCI, skipSpace, skipWhile, scan, runScanner, take, takeWhile, takeWhile1, takeTill, takeText
  , endOfLine, isEndOfLine, isHorizontalSpace, decimal, hexadecimal, signed, double, rational, match
  , module Data.Attoparsec.Combinator
  ) where

import Control.Applicative ((<|>))
import Control.Monad (guard, replicateM_, unless, void)
import Data.Attoparsec.Combinator hiding (lookAhead)
import Data.Bits (Bits)
import Data.Char
import Data.String (IsString (..))
import Data.Text (Text)
import Data.Text qualified as Text
import Hfl.Attoparsec
import Prelude hiding (take, takeWhile)

instance (a ~ Text) => IsString (Parser a) where
  fromString text = string (Text.pack text)

parseWith :: Monad m => m Text -> Parser a -> Text -> m (Result a)
parseWith refill p = continue . parse p
  where
    continue (Partial more) = refill >>= continue . more
    continue result = return result

parseTest :: Show a => Parser a -> Text -> IO ()
parseTest p = print . parse p

maybeResult :: Result r -> Maybe r
maybeResult = either (const Nothing) Just . eitherResult

compareResults :: (Eq i, Eq r) => IResult i r -> IResult i r -> Maybe Bool
compareResults (Fail a b c) (Fail x y z) = Just ((a, b, c) == (x, y, z))
compareResults (Done a b) (Done x y) = Just ((a, b) == (x, y))
compareResults (Partial _) (Partial _) = Nothing
compareResults _ _ = Just False

peekChar', anyChar, digit, letter, space :: Parser Char
peekChar' = peekChar >>= maybe (failing "not enough input") pure
anyChar = peekChar' <* advance
digit = satisfy isDigit <?> "digit"
letter = satisfy isAlpha <?> "letter"
space = satisfy isSpace <?> "space"

-- | One character, for the parser of the given name.
one :: String -> (Char -> Bool) -> Parser Char
one name wanted = peekChar' >>= \c -> if wanted c then c <$ advance else fail name

satisfy :: (Char -> Bool) -> Parser Char
satisfy = one "satisfy"

satisfyWith :: (Char -> a) -> (a -> Bool) -> Parser a
satisfyWith convert wanted = convert <$> one "satisfyWith" (wanted . convert)

skip, skipWhile :: (Char -> Bool) -> Parser ()
skip = void . one "skip"
skipWhile wanted = peekChar >>= \next -> if any wanted next then advance *> skipWhile wanted else pure ()

char, notChar :: Char -> Parser Char
char c = satisfy (== c) <?> show c
notChar c = satisfy (/= c) <?> "not " ++ show c

inClass, notInClass :: String -> Char -> Bool
inClass (low : '-' : high : rest) c = low <= c && c <= high || inClass rest c
inClass (member : rest) c = member == c || inClass rest c
inClass [] _ = False
notInClass members = not . inClass members

-- | The text that a parser reads. If it reports a problem, this fails where it began.
whole :: Parser (Maybe String) -> Parser Text
whole p = fst <$> match (p >>= guard . null) <|> (lookAhead p >>= failing . concat)

string, stringCI, asciiCI :: Text -> Parser Text
string = whole . spelled "string" id . Text.unpack
stringCI = whole . spelled "Failed reading: stringCI" toLower . Text.unpack
asciiCI text = Text.pack <$> mapM eitherCase (Text.unpack text)
  where
    eitherCase c = if isAscii c && isAlpha c then char c <|> char (if isUpper c then toLower c else toUpper c) else char c

-- | Reads the characters, or says what went wrong.
spelled :: String -> (Char -> Char) -> String -> Parser (Maybe String)
spelled _ _ [] = pure Nothing
spelled mismatch fold (c : cs) = peekChar >>= \next -> case next of
  Nothing -> pure (Just "not enough input")
  Just found -> if fold found == fold c then advance *> spelled mismatch fold cs else pure (Just mismatch)

take :: Int -> Parser Text
take n = whole (Nothing <$ replicateM_ n anyChar <|> pure (Just "not enough input"))

takeWhile, takeWhile1, takeTill :: (Char -> Bool) -> Parser Text
takeWhile wanted = fst <$> match (skipWhile wanted)
takeWhile1 wanted = peekChar' >>= \c -> unless (wanted c) (fail "takeWhile1") *> takeWhile wanted
takeTill stop = takeWhile (not . stop)

takeText :: Parser Text
takeText = takeWhile (const True)

scan :: s -> (s -> Char -> Maybe s) -> Parser Text
scan start next = fst <$> runScanner start next

runScanner :: s -> (s -> Char -> Maybe s) -> Parser (Text, s)
runScanner start next = match (from start)
  where
    from state = peekChar >>= \c -> maybe (pure state) (\after -> advance *> from after) (c >>= next state)

skipSpace, endOfLine :: Parser ()
skipSpace = skipWhile isSpace
endOfLine = void (char '\n') <|> void (string (Text.pack "\r\n"))

isEndOfLine, isHorizontalSpace :: Char -> Bool
isEndOfLine = (`elem` "\r\n")
isHorizontalSpace = (`elem` " \t")

inBase :: Num a => a -> Text -> a
inBase base = Text.foldl' (\n d -> n * base + fromIntegral (digitToInt d)) 0

decimal :: Integral a => Parser a
decimal = inBase 10 <$> takeWhile1 isDigit

hexadecimal :: (Integral a, Bits a) => Parser a
hexadecimal = inBase 16 <$> takeWhile1 isHexDigit

signed :: Num a => Parser a -> Parser a
signed p = char '-' *> (negate <$> p) <|> char '+' *> p <|> p

-- | A decimal number, built from its sign, its digits and their power of ten.
scientific :: (Bool -> Integer -> Integer -> a) -> Parser a
scientific build = do
  negative <- peekChar' >>= \c -> if c `elem` "+-" then (c == '-') <$ advance else pure False
  digits <- takeWhile1 isDigit
  decimals <- option Text.empty (char '.' *> takeWhile isDigit)
  power <- option 0 (satisfy (`elem` "eE") *> signed decimal)
  pure (build negative (inBase 10 (digits <> decimals)) (power - toInteger (Text.length decimals)))

double :: Parser Double
double = scientific (\negative digits power -> (if negative && digits /= 0 then negate else id) (read (show digits ++ "e" ++ show power)))

rational :: Fractional a => Parser a
rational = scientific (\negative digits power -> fromRational (fromInteger (if negative then negate digits else digits) * 10 ^^ power))
