{-# LANGUAGE NoImplicitPrelude #-}

-- | The classes of characters that the Prelude needs, and splitting text by them.
module Hfl.Base.Char
  ( primCategory, inCategories, primToUpper, primToLower, primToTitle
  , isSpace, isUpper, isLower, isAlpha, isAlphaNum, isDigit, isOctDigit, isHexDigit
  , isAsciiUpper, isAsciiLower, isPunctuation, isSymbol, digitToInt, intToDigit
  , lines, unlines, words, unwords
  ) where

import Hfl.Base.Core
import Hfl.Base.Exception
import Hfl.Base.Num
import Hfl.Base.Ord
import Hfl.Base.Show

-- | The place of a character's category in 'Data.Char.GeneralCategory'.
foreign import prim "generalCategory" primCategory :: Char -> Int

foreign import prim "toUpper" primToUpper :: Char -> Char
foreign import prim "toLower" primToLower :: Char -> Char
foreign import prim "toTitle" primToTitle :: Char -> Char

inCategories :: Int -> Int -> Char -> Bool
inCategories first final c = let !category = primCategory c in category >= first && category <= final

isSpace :: Char -> Bool
isSpace c
  | c <= ' ' = c == ' ' || (c >= '\t' && c <= '\r')
  | otherwise = c > '\DEL' && primCategory c == 22

isAsciiUpper :: Char -> Bool
isAsciiUpper c = c <= 'Z' && c >= 'A'

isAsciiLower :: Char -> Bool
isAsciiLower c = c >= 'a' && c <= 'z'

isUpper :: Char -> Bool
isUpper c = if c <= '\DEL' then isAsciiUpper c else inCategories 0 0 c || inCategories 2 2 c

isLower :: Char -> Bool
isLower c = if c <= '\DEL' then isAsciiLower c else inCategories 1 1 c

isAlpha :: Char -> Bool
isAlpha c = if c <= '\DEL' then isAsciiLower c || isAsciiUpper c else inCategories 0 4 c

isAlphaNum :: Char -> Bool
isAlphaNum c = if c <= '\DEL' then isAsciiLower c || isAsciiUpper c || isDigit c else isAlpha c || inCategories 8 10 c

isPunctuation :: Char -> Bool
isPunctuation c = inCategories 11 17 c

isSymbol :: Char -> Bool
isSymbol c = inCategories 18 21 c

isDigit :: Char -> Bool
isDigit c = c <= '9' && c >= '0'

isOctDigit :: Char -> Bool
isOctDigit c = c <= '7' && c >= '0'

isHexDigit :: Char -> Bool
isHexDigit c = isDigit c || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F')

digitToInt :: Char -> Int
digitToInt c
  | isDigit c = primOrd c - 48
  | c >= 'a' && c <= 'f' = primOrd c - 87
  | c >= 'A' && c <= 'F' = primOrd c - 55
  | otherwise = error ("Char.digitToInt: not a digit " ++ show c)

intToDigit :: Int -> Char
intToDigit n
  | n >= 0 && n <= 9 = primChr (n + 48)
  | n >= 10 && n <= 15 = primChr (n + 87)
  | otherwise = error ("Char.intToDigit: not a digit " ++ show n)

lines :: String -> [String]
lines [] = []
lines text = line text : later text
  where
    line (c : cs) | c /= '\n' = c : line cs
    line _ = []
    later [] = []
    later (c : cs) = if c == '\n' then lines cs else later cs

unlines :: [String] -> String
unlines [] = []
unlines (line : others) = go line
  where
    go [] = '\n' : unlines others
    go (c : cs) = c : go cs

words :: String -> [String]
words [] = []
words (first : others) = if isSpace first then words others else (first : word others) : later others
  where
    word (c : cs) | not (isSpace c) = c : word cs
    word _ = []
    later [] = []
    later (c : cs) = if isSpace c then words cs else later cs

unwords :: [String] -> String
unwords [] = []
unwords (word : others) = word ++ case others of
  [] -> []
  _ -> ' ' : unwords others
