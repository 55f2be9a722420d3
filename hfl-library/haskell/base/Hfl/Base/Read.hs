{-# LANGUAGE NoImplicitPrelude #-}

-- | Values from Haskell source text.
module Hfl.Base.Read
  ( Read (..), ReadS, reads, read, readEither, readMaybe, readParen, lex
  , lexeme, bracketed, readListWith, readConstructor, readComponent, readTuple, readMore
  ) where

import Hfl.Base.Core
import Hfl.Base.Double ()
import Hfl.Base.Exception
import Hfl.Base.Float
import Hfl.Base.Foldable
import Hfl.Base.Lex
import Hfl.Base.List
import Hfl.Base.Num
import Hfl.Base.Ord
import Hfl.Base.Real
import Hfl.Base.Word
import Text.ParserCombinators.ReadP (ReadS)
import Text.ParserCombinators.ReadPrec (ReadPrec, readPrec_to_S, readS_to_Prec)

class Read a where
  readsPrec :: Int -> ReadS a
  readList :: ReadS [a]
  readPrec :: ReadPrec a
  readListPrec :: ReadPrec [a]
  readsPrec d = readPrec_to_S readPrec d
  readList = readListWith (readsPrec 0)
  readPrec = readS_to_Prec readsPrec
  readListPrec = readS_to_Prec (const readList)

reads :: Read a => ReadS a
reads text = readsPrec 0 text

readEither :: Read a => String -> Either String a
readEither text = onlyParse (readsPrec 0 text)

onlyParse :: [(a, String)] -> Either String a
onlyParse parses = case [x | (x, rest) <- parses, null (skipBlanks rest)] of
  [x] -> Right x
  [] -> Left "Prelude.read: no parse"
  _ -> Left "Prelude.read: ambiguous parse"

readMaybe :: Read a => String -> Maybe a
readMaybe text = either (const Nothing) Just (readEither text)

read :: Read a => String -> a
read text = either error id (readEither text)

-- | Reads inside any number of brackets, or at least one pair if they are needed.
readParen :: Bool -> ReadS a -> ReadS a
readParen needed reader text = if needed then inside else reader text ++ inside
  where
    inside = [(x, u) | s <- after '(' text, (x, t) <- readParen False reader s, u <- after ')' t]

-- | The text after a punctuation mark, if that comes next.
after :: Char -> String -> [String]
after mark text = case skipBlanks text of
  c : rest | c == mark -> [rest]
  _ -> []

lexeme :: ReadS Lexeme
lexeme text = case token (skipBlanks text) of
  Token found _ rest -> [(found, rest)]
  NoToken -> []

-- | Allows brackets round a value. They reset the precedence.
bracketed :: (Int -> ReadS a) -> Int -> ReadS a
bracketed reader d input = case skipBlanks input of
  text@('(' : s) -> reader d text ++ [(x, u) | (x, t) <- bracketed reader 0 s, u <- after ')' t]
  text -> reader d text

readListWith :: ReadS a -> ReadS [a]
readListWith item = bracketed list 0
  where
    list _ text = [result | s <- after '[' text, result <- [([], t) | t <- after ']' s] ++ items [] s]
    items found text = case item text of
      [(x, rest)] -> more (x : found) rest
      parses -> concatMap (\(x, rest) -> more (x : found) rest) parses
    more found text = case skipBlanks text of
      ',' : rest -> items found rest
      ']' : rest -> [(reverse found, rest)]
      _ -> []

-- | Reads a constructor that has one argument.
readConstructor :: Read a => String -> (a -> b) -> Int -> ReadS b
readConstructor name build = bracketed reader
  where
    reader d text = [(build x, t) | d <= 10, (Ident found, s) <- lexeme text, found == name, (x, t) <- readsPrec 11 s]

readNamed :: [(String, a)] -> Int -> ReadS a
readNamed values = bracketed (\_ text -> [(x, rest) | (Ident name, rest) <- lexeme text, Just x <- [lookup name values]])

-- | Reads a number that may have a minus sign.
readNumber :: (a -> a) -> (Lexeme -> Maybe a) -> Int -> ReadS a
readNumber minus convert = bracketed reader
  where
    reader _ text = case token text of
      Token (Symbol "-") _ s -> [(minus x, rest) | (found, rest) <- lexeme s, Just x <- [convert found]]
      Token found _ rest | Just x <- convert found -> [(x, rest)]
      _ -> []

instance Read Integer where
  readsPrec d text = case digitsIn 10 text of
    Token n _ [] -> [(n, [])]
    _ -> readNumber negate whole d text
    where
      whole (Number (Whole n)) = Just n
      whole _ = Nothing

readIntegral :: (Integer -> a) -> Int -> ReadS a
readIntegral convert d text = [(x, rest) | (n, rest) <- readsPrec d text, let !x = convert n]

instance Read Int where
  readsPrec d text = readIntegral fromInteger d text

instance Read Word where
  readsPrec d text = readIntegral fromInteger d text

readFloating :: Fractional a => Int -> ReadS a
readFloating = readNumber negate convert
  where
    convert (Ident "NaN") = Just (0 / 0)
    convert (Ident "Infinity") = Just (1 / 0)
    convert (Number n) = Just (fromRational (numberToRational (nearRange n)))
    convert _ = Nothing
    -- An exponent far out of range would take for ever to raise ten to.
    nearRange (Scaled digits e) = Scaled digits (min 400 (max (negate (400 + toInteger (primBitLength digits))) e))
    nearRange n = n

instance Read Double where
  readsPrec = readFloating

instance Read Float where
  readsPrec = readFloating

instance Read Char where
  readsPrec = bracketed (\_ text -> [(c, rest) | (Char c, rest) <- lexeme text])
  readList text = bracketed quoted 0 text ++ readListWith (readsPrec 0) text
    where
      quoted _ s = [(string, rest) | (String string, rest) <- lexeme s]

instance Read a => Read [a] where
  readsPrec = readPrec_to_S readListPrec
  readPrec = readListPrec

instance Read Bool where
  readsPrec = readNamed [("False", False), ("True", True)]

instance Read Ordering where
  readsPrec = readNamed [("LT", LT), ("EQ", EQ), ("GT", GT)]

instance Read a => Read (Maybe a) where
  readsPrec d text = readNamed [("Nothing", Nothing)] d text ++ readConstructor "Just" Just d text

instance (Read a, Read b) => Read (Either a b) where
  readsPrec d text = readConstructor "Left" Left d text ++ readConstructor "Right" Right d text

readInfix :: (Read a, Read b) => Int -> String -> (a -> b -> c) -> Int -> ReadS c
readInfix level name build = bracketed reader
  where
    reader d text =
      [ (build x y, u)
      | d <= level
      , (x, s) <- readsPrec (level + 1) text
      , (Symbol found, t) <- lexeme s
      , found == name
      , (y, u) <- readsPrec (level + 1) t
      ]

instance Read a => Read (NonEmpty a) where
  readsPrec = readInfix 5 ":|" (:|)

instance (Integral a, Read a) => Read (Ratio a) where
  readsPrec = readInfix 7 "%" (%)

-- | Reads the components of a tuple between its brackets.
readTuple :: ReadS a -> Int -> ReadS a
readTuple components = bracketed (\_ text -> [(x, u) | s <- after '(' text, (x, t) <- components s, u <- after ')' t])

-- | Reads a tuple's first component, for its constructor.
readComponent :: Read a => (a -> b) -> ReadS b
readComponent build text = [(build x, rest) | (x, rest) <- reads text]

-- | Reads a comma and one more component.
readMore :: Read a => ReadS (a -> b) -> ReadS b
readMore earlier text = [result | (build, s) <- earlier text, t <- after ',' s, result <- readComponent build t]

instance Read () where
  readsPrec = readTuple (\text -> [((), text)])

instance (Read a, Read b) => Read (a, b) where
  readsPrec = readTuple (readMore (readComponent (,)))

instance (Read a, Read b, Read c) => Read (a, b, c) where
  readsPrec = readTuple (readMore (readMore (readComponent (,,))))
