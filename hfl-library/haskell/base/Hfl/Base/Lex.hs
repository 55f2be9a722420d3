{-# LANGUAGE NoImplicitPrelude #-}

-- | Haskell's tokens, as 'Read' sees them.
module Hfl.Base.Lex
  ( Lexeme (..), Number (..), Token (..), token, skipBlanks, literalChar, digitsIn, numberToRational
  , lex, lexLitChar, readLitChar
  ) where

import Hfl.Base.Char
import Hfl.Base.Core
import Hfl.Base.Enum
import Hfl.Base.Foldable
import Hfl.Base.List
import Hfl.Base.Num
import Hfl.Base.Ord
import Hfl.Base.Real
import Hfl.Base.Show
import Text.ParserCombinators.ReadP (ReadS)

data Lexeme = Char Char | String String | Punc String | Ident String | Symbol String | Number Number | EOF

-- | 'Scaled' has a point or an exponent: it is its digits times a power of ten.
data Number = Whole !Integer | Scaled !Integer !Integer

-- | What was recognised, how many characters it took, and the text after it.
data Token a = Token !a !Int String | NoToken

numberToRational :: Number -> Rational
numberToRational (Whole n) = n :% 1
numberToRational (Scaled digits e) = if e >= 0 then (digits * 10 ^ e) :% 1 else digits % 10 ^ negate e

skipBlanks :: String -> String
skipBlanks (c : rest) | isSpace c = skipBlanks rest
skipBlanks text = text

lex :: ReadS String
lex input = spelling token (skipBlanks input)

lexLitChar :: ReadS String
lexLitChar input = [(text, skipEmptyEscapes rest) | (text, rest) <- spelling literalChar input]

readLitChar :: ReadS Char
readLitChar input = [(c, skipEmptyEscapes rest) | Token c _ rest <- [literalChar input]]

spelling :: (String -> Token a) -> ReadS String
spelling recognise text = case recognise text of
  Token _ width rest -> [(take width text, rest)]
  NoToken -> []

skipEmptyEscapes :: String -> String
skipEmptyEscapes ('\\' : '&' : rest) = skipEmptyEscapes rest
skipEmptyEscapes text = text

-- | The token at the very start of the text.
token :: String -> Token Lexeme
token [] = Token EOF 0 []
token text@(c : rest)
  | isDigit c = number text
  | isAlpha c || c == '_' = longest Ident (\d -> isAlphaNum d || d == '_' || d == '\'')
  | c == '"' = stringLiteral [] 1 rest
  | c == '\'' = charLiteral rest
  | isSpecial c = Token (Punc [c]) 1 rest
  | isSymbolChar c = longest (\name -> if name `elem` reserved then Punc name else Symbol name) isSymbolChar
  | otherwise = NoToken
  where
    longest lexeme continues = go [c] 1 rest
      where
        go found !width (d : ds) | continues d = go (d : found) (width + 1) ds
        go found width after = Token (lexeme (reverse found)) width after
    reserved = ["..", ":", "::", "=", "\\", "|", "<-", "->", "@", "~", "=>"]

isSpecial :: Char -> Bool
isSpecial c = c `elem` ",()[]{};`"

-- | Symbols, and punctuation other than brackets and quotation marks.
isSymbolChar :: Char -> Bool
isSymbolChar c = not (isSpecial c) && c `notElem` "_'\"" && (isSymbol c || primCategory c `elem` [11, 12, 17])

number :: String -> Token Lexeme
number ('0' : mark : rest)
  | mark == 'x' || mark == 'X', Token n width after <- digitsIn 16 rest = Token (Number (Whole n)) (width + 2) after
  | mark == 'o' || mark == 'O', Token n width after <- digitsIn 8 rest = Token (Number (Whole n)) (width + 2) after
number text = case digitsIn 10 text of
  Token whole width ('.' : rest)
    | Token fraction places after <- digitsIn 10 rest ->
        let digits = whole * 10 ^ places + fraction
            e = negate (toInteger places)
         in withExponent (Scaled digits e) digits e (width + 1 + places) after
  Token whole width rest -> withExponent (Whole whole) whole 0 width rest
  NoToken -> NoToken

withExponent :: Number -> Integer -> Integer -> Int -> String -> Token Lexeme
withExponent plain digits e width text = case text of
  mark : rest | mark == 'e' || mark == 'E', Token more extra after <- signed rest ->
    Token (Number (Scaled digits (e + more))) (width + 1 + extra) after
  _ -> Token (Number plain) width text
  where
    signed (sign : rest)
      | sign == '-' || sign == '+', Token n count after <- digitsIn 10 rest =
          Token (if sign == '-' then negate n else n) (count + 1) after
    signed rest = digitsIn 10 rest

-- | One or more digits in a base up to sixteen.
digitsIn :: Int -> String -> Token Integer
digitsIn base text = go [] 0 0 text
  where
    -- Digits gather in groups that fit a word, so that a long number is joined by halves.
    go :: [Integer] -> Int -> Int -> String -> Token Integer
    go groups !group !width (c : rest)
      | digit < base = if width > 0 && primIntRem width groupWidth == 0
          then go (toInteger group : groups) digit (width + 1) rest
          else go groups (group * base + digit) (width + 1) rest
      where
        !digit = if isDigit c then primOrd c - 48 else if isHexDigit c then digitToInt c else 16
    go [] group width rest = if width == 0 then NoToken else Token (toInteger group) width rest
    go groups group width rest = Token (leading * radix ^ (1 + rem (width - 1) groupWidth) + toInteger group) width rest
      where
        radix = toInteger base
        leading = joinGroups (radix ^ groupWidth) groups

groupWidth :: Int
groupWidth = 15

-- | The number with these digits, least significant first.
joinGroups :: Integer -> [Integer] -> Integer
joinGroups _ [n] = n
joinGroups radix groups = joinGroups (radix * radix) (pairs groups)
  where
    pairs (low : high : others) = high * radix + low : pairs others
    pairs others = others

charLiteral :: String -> Token Lexeme
charLiteral ('\'' : _) = NoToken
charLiteral text = case literalChar text of
  Token c width ('\'' : rest) -> Token (Char c) (width + 2) rest
  _ -> NoToken

stringLiteral :: String -> Int -> String -> Token Lexeme
stringLiteral found !width text = case text of
  '"' : rest -> Token (String (reverse found)) (width + 1) rest
  '\\' : '&' : rest -> stringLiteral found (width + 2) rest
  '\\' : rest | (gap@(_ : _), '\\' : after) <- span isSpace rest -> stringLiteral found (width + 2 + length gap) after
  _ -> case literalChar text of
    Token c count rest -> stringLiteral (c : found) (width + count) rest
    NoToken -> NoToken

-- | One character of a literal, escaped or not.
literalChar :: String -> Token Char
literalChar [] = NoToken
literalChar ('\\' : text) = case text of
  c : rest
    | Just meaning <- lookup c (zip "abfnrtv\\\"'" "\a\b\f\n\r\t\v\\\"'") -> Token meaning 2 rest
    | isDigit c -> codePoint 1 (digitsIn 10 text)
    | c == 'x' || c == 'X' -> codePoint 2 (digitsIn 16 rest)
    | c == 'o' || c == 'O' -> codePoint 2 (digitsIn 8 rest)
  '^' : c : rest | c >= '@' && c <= '_' -> Token (primChr (primOrd c - 64)) 3 rest
  -- SOH comes before SO, so the first match is the longest.
  _ -> case find (\(name, _) -> take (length name) text == name) (("DEL", '\DEL') : zip controlNames ['\0' ..]) of
    Just (name, c) -> Token c (1 + length name) (drop (length name) text)
    Nothing -> NoToken
  where
    codePoint prefix (Token n width rest) | n <= 0x10FFFF = Token (chr (fromInteger n)) (prefix + width) rest
    codePoint _ _ = NoToken
literalChar (c : rest) = Token c 1 rest
