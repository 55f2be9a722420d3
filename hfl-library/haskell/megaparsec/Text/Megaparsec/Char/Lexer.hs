{-# LANGUAGE TypeFamilies #-}

-- | White space, comments, indentation and numbers.
module Text.Megaparsec.Char.Lexer
  ( space, lexeme, symbol, symbol', skipLineComment, skipBlockComment, skipBlockCommentNested
  , indentLevel, incorrectIndent, indentGuard, nonIndented, IndentOpt (..), indentBlock, lineFold
  , charLiteral, decimal, binary, octal, hexadecimal, scientific, float, signed
  ) where

import Control.Monad (void)
import Data.Char (digitToInt, isDigit, isHexDigit, isOctDigit, readLitChar)
import Data.List (foldl')
import Data.List.NonEmpty (NonEmpty (..))
import Data.Maybe (fromMaybe)
import Data.Proxy (Proxy (..))
import Data.Scientific (Scientific, toRealFloat)
import Data.Scientific qualified as Scientific
import Data.Set qualified as Set
import Hfl.Megaparsec.Char
import Text.Megaparsec
import Text.Megaparsec.Char (char, char', eol, string')

space :: MonadParsec e s m => m () -> m () -> m () -> m ()
space blank line block = skipMany (choice (map hidden [blank, line, block]))

lexeme :: MonadParsec e s m => m () -> m a -> m a
lexeme blank p = p <* blank

symbol :: MonadParsec e s m => m () -> Tokens s -> m (Tokens s)
symbol blank = lexeme blank . chunk

symbol' :: OverChars e s m => m () -> Tokens s -> m (Tokens s)
symbol' blank = lexeme blank . string'

skipLineComment :: OverChars e s m => Tokens s -> m ()
skipLineComment start = chunk start *> void (takeWhileP (Just "character") (/= '\n'))

skipBlockComment, skipBlockCommentNested :: OverChars e s m => Tokens s -> Tokens s -> m ()
skipBlockComment start end = chunk start *> void (manyTill anySingle (chunk end))
skipBlockCommentNested start end = chunk start >> void (manyTill (skipBlockCommentNested start end <|> void anySingle) (chunk end))

indentLevel :: (TraversableStream s, MonadParsec e s m) => m Pos
indentLevel = sourceColumn <$> getSourcePos

incorrectIndent :: MonadParsec e s m => Ordering -> Pos -> Pos -> m a
incorrectIndent order wanted = fancyFailure . Set.singleton . ErrorIndentation order wanted

indentGuard :: (TraversableStream s, MonadParsec e s m) => m () -> Ordering -> Pos -> m Pos
indentGuard blank order wanted = blank >> indentLevel >>= \level ->
  if compare level wanted == order then return level else incorrectIndent order wanted level

nonIndented :: (TraversableStream s, MonadParsec e s m) => m () -> m a -> m a
nonIndented blank p = indentGuard blank EQ pos1 *> p

data IndentOpt m a b = IndentNone a | IndentMany (Maybe Pos) ([b] -> m a) (m b) | IndentSome (Maybe Pos) ([b] -> m a) (m b)

indentBlock :: (TraversableStream s, OverChars e s m) => m () -> m (IndentOpt m a b) -> m a
indentBlock blank header = do
  outer <- blank >> indentLevel
  let deeper = eol *> indentGuard blank GT outer
      items wanted item = blank >> indentLevel >>= \level -> optional eof >>= \ended ->
        if ended == Just () || level <= outer then return [] else (:) <$> itemAt wanted level item <*> items wanted item
      itemAt wanted level item = if level == wanted then item else incorrectIndent EQ wanted level
  header >>= \block -> case block of
    IndentNone x -> x <$ blank
    IndentMany wanted finish item -> (,) <$> optional (try deeper) <*> optional eof >>= \found -> case found of
      (Just level, Nothing) -> items (fromMaybe level wanted) item >>= finish
      _ -> blank >> finish []
    IndentSome wanted finish item -> deeper >>= \level ->
      (:) <$> itemAt (fromMaybe level wanted) level item <*> items (fromMaybe level wanted) item >>= finish

lineFold :: (TraversableStream s, MonadParsec e s m) => m () -> (m () -> m a) -> m a
lineFold blank fold = blank >> indentLevel >>= fold . void . indentGuard blank GT

charLiteral :: OverChars e s m => m Char
charLiteral = label "literal character" $ lookAhead (count' 1 10 anySingle) >>= \ahead -> case readLitChar ahead of
  (c, rest) : _ -> c <$ skipCount (length ahead - length rest) anySingle
  [] -> unexpected (Tokens (head ahead :| []))

digits :: forall e s m. OverChars e s m => Maybe String -> (Char -> Bool) -> m String
digits name wanted = chunkToTokens (Proxy @s) <$> takeWhile1P name wanted

inBase :: Num a => a -> String -> a
inBase base = foldl' (\total c -> total * base + fromIntegral (digitToInt c)) 0

decimalDigits :: OverChars e s m => m String
decimalDigits = digits (Just "digit") isDigit

decimal, binary, octal, hexadecimal :: (OverChars e s m, Num a) => m a
decimal = inBase 10 <$> decimalDigits <?> "integer"
binary = inBase 2 <$> digits Nothing (`elem` "01") <?> "binary integer"
octal = inBase 8 <$> digits Nothing isOctDigit <?> "octal integer"
hexadecimal = inBase 16 <$> digits Nothing isHexDigit <?> "hexadecimal integer"

fractionPart :: OverChars e s m => m String
fractionPart = char '.' *> decimalDigits

exponentPart :: OverChars e s m => m Int
exponentPart = char' 'e' *> signed (return ()) (inBase 10 <$> decimalDigits)

assembled :: String -> String -> Int -> Scientific
assembled whole fraction power = Scientific.scientific (inBase 10 (whole ++ fraction)) (power - length fraction)

scientific :: OverChars e s m => m Scientific
scientific = assembled <$> decimalDigits <*> option "" (try fractionPart) <*> option 0 (try exponentPart)

float :: (OverChars e s m, RealFloat a) => m a
float = decimalDigits >>= \whole ->
  toRealFloat <$> (assembled whole <$> fractionPart <*> option 0 (try exponentPart) <|> assembled whole "" <$> exponentPart)

signed :: (OverChars e s m, Num a) => m () -> m a -> m a
signed blank number = option id (lexeme blank (id <$ char '+' <|> negate <$ char '-')) <*> number
