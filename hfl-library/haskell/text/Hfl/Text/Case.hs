-- | Changes of case, in which one character may become several.
module Hfl.Text.Case (lower, upper, title, folded) where

import Data.Char (isLetter, isSpace, toLower, toTitle, toUpper)

-- | The Latin and Armenian letters whose capitals are written with several characters.
expansion :: Char -> String
expansion c
  | c < '\223' = [c]
  | otherwise = maybe [c] id (lookup c table)
  where
    table =
      [('\223', "ss"), ('\329', "\700n"), ('\496', "j\780"), ('\1415', "\1381\1410")]
        ++ zip ['\xFB00' ..] ["ff", "fi", "fl", "ffi", "ffl", "st", "st"]

lower, upper, title, folded :: String -> String
lower = concatMap (\c -> if c == '\304' then "i\775" else [toLower c])
upper = map toUpper . concatMap expansion
title = go False
  where
    go _ [] = []
    go inWord (c : cs)
      | not (isLetter c) = c : go (inWord && not (isSpace c)) cs
      | inWord = lower [c] ++ go True cs
      | otherwise = zipWith ($) (toTitle : repeat id) (expansion c) ++ go True cs

-- The dotless i has no folded form, though it has a capital.
folded = concatMap (\c -> if c == '\305' then [c] else lower (upper [c]))
