module Slug (slugify, shorten) where

import Data.Char (isAlphaNum, toLower)
import Data.List (intercalate)

slugify :: String -> String
slugify = intercalate "-"
        . filter (`notElem` stopWords)
        . words
        . map clean
        . filter (/= '\'')
  where
    clean c
      | isAlphaNum c = toLower c
      | otherwise = ' '

stopWords :: [String]
stopWords = ["a", "an", "the", "of"]

shorten :: Int -> String -> String
shorten limit title
  | length slug <= limit = slug
  | otherwise = reverse (drop 1 (dropWhile (/= '-') (reverse (take (limit + 1) slug))))
  where slug = slugify title
