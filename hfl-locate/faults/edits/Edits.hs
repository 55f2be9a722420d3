module Edits (distance, suggest) where

import Data.List (sortOn)

distance :: String -> String -> Int
distance source target = last (foldl nextRow [0 .. length source] target)
  where
    nextRow row@(corner : rest) t = scanl cell (corner + 1) (zip3 source row rest)
      where
        cell left (s, diagonal, above) =
          minimum [ left + 1
                  , above + 1
                  , diagonal + (if s == t then 0 else 1)
                  ]
    nextRow [] _ = []

suggest :: [String] -> String -> [String]
suggest dictionary word
  | word `elem` dictionary = []
  | otherwise = take 3 [entry | (entry, d) <- ranked, d <= limit]
  where
    ranked = sortOn snd [(entry, distance word entry) | entry <- dictionary]
    limit = max 1 (length word `div` 3)
