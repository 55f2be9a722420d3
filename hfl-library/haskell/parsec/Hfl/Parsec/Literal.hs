-- | Haskell's number, character and string literals.
module Hfl.Parsec.Literal (decimal, hexadecimal, octal, natural, sign, float, naturalOrFloat, charLiteral, stringLiteral) where

import Data.Char (digitToInt, showLitChar)
import Data.List (foldl', sortOn)
import Data.Maybe (catMaybes)
import Text.Parsec

inBase :: Stream s m Char => Integer -> ParsecT s u m Char -> ParsecT s u m Integer
inBase base digitParser = foldl' (\n d -> n * base + toInteger (digitToInt d)) 0 <$> many1 digitParser

decimal, hexadecimal, octal, natural :: Stream s m Char => ParsecT s u m Integer
decimal = inBase 10 digit
hexadecimal = oneOf "xX" *> inBase 16 hexDigit
octal = oneOf "oO" *> inBase 8 octDigit
natural = (char '0' *> option 0 (hexadecimal <|> octal <|> decimal) <?> "") <|> decimal

sign :: Stream s m Char => ParsecT s u m (Integer -> Integer)
sign = option id (negate <$ char '-' <|> id <$ char '+')

float :: Stream s m Char => ParsecT s u m Double
float = decimal >>= floatAfter

-- | The fraction, the exponent or both that follow a whole part.
floatAfter :: Stream s m Char => Integer -> ParsecT s u m Double
floatAfter whole = read . (show whole ++) <$> (fraction <> option "" power <|> power)
  where
    fraction = (:) <$> char '.' <*> (many1 digit <?> "fraction") <?> "fraction"
    power = oneOf "eE" *> (('e' :) . show <$> ((sign <?> "") <*> (decimal <?> "exponent"))) <?> "exponent"

naturalOrFloat :: Stream s m Char => ParsecT s u m (Either Integer Double)
naturalOrFloat = char '0' *> (Left <$> (hexadecimal <|> octal) <|> inDecimal <|> after 0) <|> inDecimal
  where
    inDecimal = decimal >>= after
    after whole = option (Left whole) (Right <$> floatAfter whole)

charLiteral :: Stream s m Char => ParsecT s u m Char
charLiteral = char '\'' *> (plain '\'' <|> char '\\' *> escape <?> "literal character") <* (char '\'' <?> "end of character")

stringLiteral :: Stream s m Char => ParsecT s u m String
stringLiteral = catMaybes <$> (char '"' *> many element <* (char '"' <?> "end of string"))
  where
    element = Just <$> plain '"' <|> char '\\' *> (Nothing <$ (gap <|> char '&') <|> Just <$> escape) <?> "string character"
    gap = many1 space *> (char '\\' <?> "end of string gap")

plain :: Stream s m Char => Char -> ParsecT s u m Char
plain quote = satisfy (\c -> c /= quote && c /= '\\' && c > '\SUB')

escape :: Stream s m Char => ParsecT s u m Char
escape = short <|> numeric <|> named <|> control <?> "escape code"
  where
    short = choice [meaning <$ char c | (c, meaning) <- zip "abfnrtv\\\"'" "\a\b\f\n\r\t\v\\\"'"]
    numeric = (decimal <|> char 'o' *> inBase 8 octDigit <|> char 'x' *> inBase 16 hexDigit) >>= codePoint
    codePoint n = if n > 0x10ffff then fail "invalid escape sequence" else pure (toEnum (fromInteger n))
    named = choice [meaning <$ try (string name) | (name, meaning) <- controlNames]
    control = char '^' *> ((\c -> toEnum (fromEnum c - fromEnum '@')) <$> upper)

-- | Longest first, as SO begins SOH.
controlNames :: [(String, Char)]
controlNames =
  sortOn (negate . length . fst) $
    zip (words "BEL BS HT LF VT FF CR SP") "\a\b\t\n\v\f\r "
      ++ [(drop 1 (showLitChar c ""), c) | c <- ['\NUL' .. '\ACK'] ++ ['\SO' .. '\US'] ++ "\DEL"]
