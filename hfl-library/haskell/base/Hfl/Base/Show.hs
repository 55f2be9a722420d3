{-# LANGUAGE NoImplicitPrelude #-}

-- | Values as Haskell source text.
module Hfl.Base.Show
  ( Show (..), ShowS, shows, showChar, showString, showParen, showListWith
  , showLitChar, showLitString, showConstructor, showTuple, controlNames
  ) where

import Hfl.Base.Core
import Hfl.Base.Num
import Hfl.Base.Ord

type ShowS = String -> String

class Show a where
  showsPrec :: Int -> a -> ShowS
  show :: a -> String
  showList :: [a] -> ShowS
  showsPrec _ x rest = show x ++ rest
  show x = showsPrec 0 x []
  showList xs rest = showListWith (showsPrec 0) xs rest

shows :: Show a => a -> ShowS
shows x rest = showsPrec 0 x rest

showChar :: Char -> ShowS
showChar c rest = c : rest

showString :: String -> ShowS
showString text rest = text ++ rest

showParen :: Bool -> ShowS -> ShowS
showParen needed inner rest = if needed then '(' : inner (')' : rest) else inner rest

showListWith :: (a -> ShowS) -> [a] -> ShowS
showListWith _ [] rest = '[' : ']' : rest
showListWith item (first : others) rest = '[' : item first (go others)
  where
    go [] = ']' : rest
    go (x : xs) = ',' : item x (go xs)

-- | A constructor applied to one argument, in a context of the given precedence.
showConstructor :: Show a => Int -> String -> a -> ShowS
showConstructor d name x = showParen (d > 10) (\rest -> name ++ ' ' : showsPrec 11 x rest)

showTuple :: [ShowS] -> ShowS
showTuple parts rest = go '(' parts
  where
    go _ [] = ')' : rest
    go before (part : others) = before : part (go ',' others)

foreign import prim "showInteger" primShowInteger :: Integer -> String

showsInteger :: Int -> Integer -> ShowS
showsInteger d n rest
  | n < 0 && d > 6 = '(' : primShowInteger n ++ ')' : rest
  | otherwise = primShowInteger n ++ rest

instance Show Int where
  showsPrec d n rest = showsInteger d (primIntToInteger n) rest
  show n = primShowInteger (primIntToInteger n)

instance Show Integer where
  showsPrec d n rest = showsInteger d n rest
  show n = primShowInteger n

instance Show Char where
  showsPrec _ '\'' rest = "'\\''" ++ rest
  showsPrec _ c rest = '\'' : showLitChar c ('\'' : rest)
  showList text rest = '"' : showLitString text ('"' : rest)

showLitString :: String -> ShowS
showLitString [] rest = rest
showLitString ('"' : text) rest = '\\' : '"' : showLitString text rest
showLitString (c : text) rest = showLitChar c (showLitString text rest)

showLitChar :: Char -> ShowS
showLitChar c rest
  | c >= ' ' && c < '\DEL' && c /= '\\' = c : rest
  | otherwise = '\\' : escape c rest

escape :: Char -> ShowS
escape c rest = case c of
  '\\' -> '\\' : rest
  '\a' -> 'a' : rest
  '\b' -> 'b' : rest
  '\f' -> 'f' : rest
  '\n' -> 'n' : rest
  '\r' -> 'r' : rest
  '\t' -> 't' : rest
  '\v' -> 'v' : rest
  '\DEL' -> "DEL" ++ rest
  '\SO' -> "SO" ++ apartFrom 'H' 'H'
  _ | c > '\DEL' -> shows (primOrd c) (apartFrom '0' '9')
    | otherwise -> nameAt (primOrd c) controlNames ++ rest
  where
    -- An empty escape keeps the next character from being read as part of this one.
    apartFrom low high = case rest of
      next : _ | next >= low && next <= high -> '\\' : '&' : rest
      _ -> rest
    nameAt :: Int -> [String] -> String
    nameAt _ [] = []
    nameAt n (name : names) = if n == 0 then name else nameAt (n - 1) names

-- | ASCII's names for the characters up to the space.
controlNames :: [String]
controlNames =
  [ "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "HT", "LF", "VT", "FF", "CR", "SO", "SI"
  , "DLE", "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC", "FS", "GS", "RS", "US"
  , "SP"
  ]

instance Show () where
  showsPrec _ () rest = '(' : ')' : rest

instance Show Bool where
  show False = "False"
  show True = "True"

instance Show Ordering where
  show LT = "LT"
  show EQ = "EQ"
  show GT = "GT"

instance Show a => Show [a] where
  showsPrec _ xs rest = showList xs rest

instance Show a => Show (NonEmpty a) where
  showsPrec d (x :| xs) = showParen (d > 5) (showsPrec 6 x . showString " :| " . showsPrec 6 xs)

instance Show a => Show (Maybe a) where
  showsPrec _ Nothing = showString "Nothing"
  showsPrec d (Just x) = showConstructor d "Just" x

instance (Show a, Show b) => Show (Either a b) where
  showsPrec d (Left x) = showConstructor d "Left" x
  showsPrec d (Right y) = showConstructor d "Right" y

instance (Show a, Show b) => Show (a, b) where
  showsPrec _ (a, b) rest = '(' : shows a (',' : shows b (')' : rest))

instance (Show a, Show b, Show c) => Show (a, b, c) where
  showsPrec _ (a, b, c) = showTuple [shows a, shows b, shows c]
