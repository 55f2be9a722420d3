{-# LANGUAGE GADTs #-}

-- | Formatting in the style of C's printf.
module Text.Printf
  ( printf, hPrintf, PrintfType, HPrintfType, PrintfArg (..), IsChar (..)
  , FieldFormatter, FieldFormat (..), FormatAdjustment (..), FormatSign (..), vFmt, ModifierParser, FormatParse (..)
  , formatString, formatChar, formatInt, formatInteger, formatRealFloat
  , errorBadFormat, errorShortFormat, errorMissingArgument, errorBadArgument, perror
  ) where

import Data.Char (isDigit)
import Data.Int
import Data.List (stripPrefix)
import Data.Word
import Hfl.Printf
import Numeric.Natural (Natural)
import System.IO (Handle, hPutStr)

printf :: PrintfType r => String -> r
printf format = collect (render format)

hPrintf :: HPrintfType r => Handle -> String -> r
hPrintf handle format = hCollect (hPutStr handle . render format)

data Argument = Argument ModifierParser FieldFormatter

argument :: PrintfArg a => a -> Argument
argument x = Argument (parseFormat x) (formatArg x)

class PrintfType t where
  collect :: ([Argument] -> String) -> t

instance IsChar c => PrintfType [c] where
  collect finish = map fromChar (finish [])

instance (a ~ ()) => PrintfType (IO a) where
  collect finish = putStr (finish [])

instance (PrintfArg a, PrintfType r) => PrintfType (a -> r) where
  collect finish x = collect (\rest -> finish (argument x : rest))

class HPrintfType t where
  hCollect :: ([Argument] -> IO ()) -> t

instance (a ~ ()) => HPrintfType (IO a) where
  hCollect finish = finish []

instance (PrintfArg a, HPrintfType r) => HPrintfType (a -> r) where
  hCollect finish x = hCollect (\rest -> finish (argument x : rest))

render :: String -> [Argument] -> String
render [] arguments = if null arguments then [] else errorShortFormat
render ('%' : '%' : format) arguments = '%' : render format arguments
render ('%' : format) arguments = if null arguments then errorMissingArgument else directive format arguments
render (c : format) arguments = c : render format arguments

-- | Renders a format from just after a percent sign.
directive :: String -> [Argument] -> String
directive format arguments = case afterPrecision of
  (_, []) -> errorMissingArgument
  (rest, Argument parse formatter : others) -> case parse rest of
    FormatParse modifiers letter remaining -> formatter (field modifiers letter) (render remaining others)
  where
    (flags, afterFlags) = span (`elem` "-+ 0#") format
    (width, afterWidth) = amount (afterFlags, arguments)
    (precision, afterPrecision) = case afterWidth of
      ('.' : rest, others) -> case amount (rest, others) of (n, after) -> (Just (sum n), after)
      _ -> (Nothing, afterWidth)
    adjustment
      | '-' `elem` flags || any (< 0) width = Just LeftAdjust
      | '0' `elem` flags = Just ZeroPad
      | otherwise = Nothing
    sign
      | '+' `elem` flags = Just SignPlus
      | ' ' `elem` flags = Just SignSpace
      | otherwise = Nothing
    field = FieldFormat (abs <$> width) precision adjustment sign ('#' `elem` flags)

-- | A width or precision: digits, or a star that takes the next argument.
amount :: (String, [Argument]) -> (Maybe Int, (String, [Argument]))
amount ('*' : _, []) = errorMissingArgument
amount ('*' : format, Argument _ formatter : others) =
  (Just (read (formatter (FieldFormat Nothing Nothing Nothing Nothing False "" 'd') "")), (format, others))
amount (format, arguments) = case span isDigit format of
  ([], _) -> (Nothing, (format, arguments))
  (digits, rest) -> (Just (foldl (\n d -> n * 10 + fromEnum d - fromEnum '0') 0 digits), (rest, arguments))

type ModifierParser = String -> FormatParse

data FormatParse = FormatParse {fpModifiers :: String, fpChar :: Char, fpRest :: String}

-- | Reads a conversion letter, after the first of the given modifiers that is there.
parseAfter :: [String] -> ModifierParser
parseAfter modifiers format =
  case [(modifier, rest) | modifier <- modifiers ++ [""], Just rest <- [stripPrefix modifier format]] of
    (modifier, letter : rest) : _ -> FormatParse modifier letter rest
    _ -> errorShortFormat

parseSized :: a -> ModifierParser
parseSized _ = parseAfter (map fst sizeModifiers)

class PrintfArg a where
  formatArg :: a -> FieldFormatter
  parseFormat :: a -> ModifierParser
  parseFormat _ = parseAfter []

instance IsChar a => PrintfArg [a] where formatArg = formatString
instance PrintfArg Float where formatArg = formatRealFloat
instance PrintfArg Double where formatArg = formatRealFloat
instance PrintfArg Char where formatArg = formatChar; parseFormat = parseSized
instance PrintfArg Integer where formatArg = formatInteger; parseFormat = parseSized
instance PrintfArg Natural where formatArg = formatInteger . toInteger; parseFormat = parseSized
instance PrintfArg Int where formatArg = formatInt; parseFormat = parseSized
instance PrintfArg Int8 where formatArg = formatInt; parseFormat = parseSized
instance PrintfArg Int16 where formatArg = formatInt; parseFormat = parseSized
instance PrintfArg Int32 where formatArg = formatInt; parseFormat = parseSized
instance PrintfArg Int64 where formatArg = formatInt; parseFormat = parseSized
instance PrintfArg Word where formatArg = formatInt; parseFormat = parseSized
instance PrintfArg Word8 where formatArg = formatInt; parseFormat = parseSized
instance PrintfArg Word16 where formatArg = formatInt; parseFormat = parseSized
instance PrintfArg Word32 where formatArg = formatInt; parseFormat = parseSized
instance PrintfArg Word64 where formatArg = formatInt; parseFormat = parseSized
