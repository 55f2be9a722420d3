{-# LANGUAGE TypeFamilies #-}

-- | Parsers of characters and strings.
module Text.Megaparsec.Char (module Text.Megaparsec.Char) where

import Control.Monad (void)
import Data.Char
import Data.Function (on)
import Data.Proxy (Proxy (..))
import Hfl.Megaparsec.Char
import Text.Megaparsec

char, char' :: OverChars e s m => Token s -> m (Token s)
char = single
char' c = choice (map single [toLower c, toUpper c, toTitle c])

string :: MonadParsec e s m => Tokens s -> m (Tokens s)
string = chunk

string' :: forall e s m. OverChars e s m => Tokens s -> m (Tokens s)
string' = tokens ((==) `on` map (toLower . toUpper) . chunkToTokens (Proxy @s))

crlf, eol :: forall e s m. OverChars e s m => m (Tokens s)
crlf = string (tokensToChunk (Proxy @s) "\r\n")
eol = tokenToChunk (Proxy @s) <$> newline <|> crlf <?> "end of line"

space, hspace, space1, hspace1 :: OverChars e s m => m ()
space = void (takeWhileP (Just "white space") isSpace)
hspace = void (takeWhileP (Just "white space") (\c -> isSpace c && c `notElem` "\r\n"))
space1 = void (takeWhile1P (Just "white space") isSpace)
hspace1 = void (takeWhile1P (Just "white space") (\c -> isSpace c && c `notElem` "\r\n"))

newline, tab, controlChar, spaceChar, upperChar, lowerChar, letterChar, alphaNumChar, printChar, digitChar, binDigitChar,
  octDigitChar, hexDigitChar, markChar, numberChar, punctuationChar, symbolChar, separatorChar, asciiChar, latin1Char
  :: OverChars e s m => m (Token s)
newline = char '\n'
tab = char '\t'
controlChar = satisfy isControl <?> "control character"
spaceChar = satisfy isSpace <?> "white space"
upperChar = satisfy isUpper <?> "uppercase letter"
lowerChar = satisfy isLower <?> "lowercase letter"
letterChar = satisfy isLetter <?> "letter"
alphaNumChar = satisfy isAlphaNum <?> "alphanumeric character"
printChar = satisfy isPrint <?> "printable character"
digitChar = satisfy isDigit <?> "digit"
binDigitChar = oneOf "01" <?> "binary digit"
octDigitChar = satisfy isOctDigit <?> "octal digit"
hexDigitChar = satisfy isHexDigit <?> "hexadecimal digit"
markChar = satisfy isMark <?> "mark character"
numberChar = satisfy isNumber <?> "numeric character"
punctuationChar = satisfy isPunctuation <?> "punctuation"
symbolChar = satisfy isSymbol <?> "symbol"
separatorChar = satisfy isSeparator <?> "separator"
asciiChar = satisfy isAscii <?> "ASCII character"
latin1Char = satisfy isLatin1 <?> "Latin-1 character"
