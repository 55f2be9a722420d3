-- | Parsers of a language's tokens, from a description of the language.
module Text.Parsec.Token (LanguageDef, GenLanguageDef (..), TokenParser, GenTokenParser (..), makeTokenParser) where

import Control.Monad (void)
import Data.Char (isAlpha, isSpace, toLower, toUpper)
import Data.Functor.Identity (Identity)
import Hfl.Parsec.Literal qualified as Literal
import Text.Parsec

type LanguageDef st = GenLanguageDef String st Identity

data GenLanguageDef s u m = LanguageDef
  { commentStart, commentEnd, commentLine :: String
  , nestedComments :: Bool
  , identStart, identLetter, opStart, opLetter :: ParsecT s u m Char
  , reservedNames, reservedOpNames :: [String]
  , caseSensitive :: Bool
  }

type TokenParser st = GenTokenParser String st Identity

data GenTokenParser s u m = TokenParser
  { identifier :: ParsecT s u m String
  , reserved :: String -> ParsecT s u m ()
  , operator :: ParsecT s u m String
  , reservedOp :: String -> ParsecT s u m ()
  , charLiteral :: ParsecT s u m Char
  , stringLiteral :: ParsecT s u m String
  , natural, integer :: ParsecT s u m Integer
  , float :: ParsecT s u m Double
  , naturalOrFloat :: ParsecT s u m (Either Integer Double)
  , decimal, hexadecimal, octal :: ParsecT s u m Integer
  , symbol :: String -> ParsecT s u m String
  , lexeme :: forall a. ParsecT s u m a -> ParsecT s u m a
  , whiteSpace :: ParsecT s u m ()
  , parens, braces, angles, brackets, squares :: forall a. ParsecT s u m a -> ParsecT s u m a
  , semi, comma, colon, dot :: ParsecT s u m String
  , semiSep, semiSep1, commaSep, commaSep1 :: forall a. ParsecT s u m a -> ParsecT s u m [a]
  }

makeTokenParser :: Stream s m Char => GenLanguageDef s u m -> GenTokenParser s u m
makeTokenParser language =
  TokenParser
    { identifier = name (identStart language) (identLetter language) "identifier" "reserved word" ((`elem` keywords) . foldCase)
    , reserved = \word -> whole (spelled word) word (identLetter language)
    , operator = name (opStart language) (opLetter language) "operator" "reserved operator" (`elem` reservedOpNames language)
    , reservedOp = \word -> whole (string word) word (opLetter language)
    , charLiteral = Literal.charLiteral <* blank <?> "character"
    , stringLiteral = (Literal.stringLiteral <?> "literal string") <* blank
    , natural = Literal.natural <* blank <?> "natural"
    , integer = Literal.sign <* blank <*> Literal.natural <* blank <?> "integer"
    , float = Literal.float <* blank <?> "float"
    , naturalOrFloat = Literal.naturalOrFloat <* blank <?> "number"
    , decimal = Literal.decimal
    , hexadecimal = Literal.hexadecimal
    , octal = Literal.octal
    , symbol = mark
    , lexeme = (<* blank)
    , whiteSpace = blank
    , parens = between (mark "(") (mark ")")
    , braces = between (mark "{") (mark "}")
    , angles = between (mark "<") (mark ">")
    , brackets = between (mark "[") (mark "]")
    , squares = between (mark "[") (mark "]")
    , semi = mark ";"
    , comma = mark ","
    , colon = mark ":"
    , dot = mark "."
    , semiSep = (`sepBy` mark ";")
    , semiSep1 = (`sepBy1` mark ";")
    , commaSep = (`sepBy` mark ",")
    , commaSep1 = (`sepBy1` mark ",")
    }
  where
    blank = blankSpace language
    mark text = string text <* blank
    foldCase = if caseSensitive language then id else map toLower
    keywords = map foldCase (reservedNames language)
    spelled word = if caseSensitive language then string word else word <$ mapM_ (\c -> eitherCase c <?> show word) word
    eitherCase c = if isAlpha c then char (toLower c) <|> char (toUpper c) else char c
    whole start word more = try (start *> (notFollowedBy more <?> "end of " ++ show word)) <* blank
    name start more kind refusal isReserved = try (((:) <$> start <*> many more <?> kind) >>= check) <* blank
      where
        check word = if isReserved word then unexpected (refusal ++ " " ++ show word) else pure word

-- | White space and comments.
blankSpace :: Stream s m Char => GenLanguageDef s u m -> ParsecT s u m ()
blankSpace language = skipMany (choice (skipMany1 (satisfy isSpace) : comments) <?> "")
  where
    comments = [lineComment | not (null (commentLine language))] ++ [blockComment | not (null (commentStart language))]
    lineComment = try (string (commentLine language)) *> skipMany (satisfy (/= '\n'))
    blockComment = try (string (commentStart language)) *> inside
    inside = void (try (string (commentEnd language))) <|> piece *> inside <?> "end of comment"
    piece = choice ([blockComment | nestedComments language] ++ [skipMany1 (noneOf delimiters), void (oneOf delimiters)])
    delimiters = commentEnd language ++ commentStart language
