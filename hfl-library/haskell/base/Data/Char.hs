-- | Unicode characters.
module Data.Char
  ( Char, isControl, isSpace, isLower, isUpper, isAlpha, isAlphaNum, isPrint, isDigit, isOctDigit, isHexDigit
  , isLetter, isMark, isNumber, isPunctuation, isSymbol, isSeparator, isAscii, isLatin1, isAsciiUpper, isAsciiLower
  , GeneralCategory (..), generalCategory, toUpper, toLower, toTitle, digitToInt, intToDigit, ord, chr
  , showLitChar, lexLitChar, readLitChar
  , isLowerCase, isUpperCase
  ) where

import Hfl.Base.Char
import Hfl.Base.Enum (chr)
import Hfl.Base.Ix
import Hfl.Base.Lex (lexLitChar, readLitChar)
import Hfl.Base.Prim
import Hfl.Base.Show (showLitChar)

data GeneralCategory
  = UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter
  | NonSpacingMark | SpacingCombiningMark | EnclosingMark
  | DecimalNumber | LetterNumber | OtherNumber
  | ConnectorPunctuation | DashPunctuation | OpenPunctuation | ClosePunctuation
  | InitialQuote | FinalQuote | OtherPunctuation
  | MathSymbol | CurrencySymbol | ModifierSymbol | OtherSymbol
  | Space | LineSeparator | ParagraphSeparator
  | Control | Format | Surrogate | PrivateUse | NotAssigned
  deriving (Eq, Ord, Enum, Bounded, Ix, Show, Read)

generalCategory :: Char -> GeneralCategory
generalCategory c = primConAt Space (primCategory c)

within :: GeneralCategory -> GeneralCategory -> Char -> Bool
within first final c = inCategories (fromEnum first) (fromEnum final) c

isLetter :: Char -> Bool
isLetter c = isAlpha c

isMark :: Char -> Bool
isMark c = within NonSpacingMark EnclosingMark c

isNumber :: Char -> Bool
isNumber c = within DecimalNumber OtherNumber c

isSeparator :: Char -> Bool
isSeparator c = within Space ParagraphSeparator c

isControl :: Char -> Bool
isControl c = within Control Control c

isPrint :: Char -> Bool
isPrint c = within UppercaseLetter Space c

isAscii :: Char -> Bool
isAscii c = c <= '\DEL'

isLatin1 :: Char -> Bool
isLatin1 c = c <= '\xFF'

ord :: Char -> Int
ord c = primOrd c

toUpper :: Char -> Char
toUpper c
  | isAscii c = if isAsciiLower c then primChr (ord c - 32) else c
  | otherwise = primToUpper c

toLower :: Char -> Char
toLower c
  | isAscii c = if isAsciiUpper c then primChr (ord c + 32) else c
  | otherwise = primToLower c

toTitle :: Char -> Char
toTitle c = primToTitle c

foreign import prim "isLowerCase" isLowerCase :: Char -> Bool
foreign import prim "isUpperCase" isUpperCase :: Char -> Bool
