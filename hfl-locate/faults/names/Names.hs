module Names (citation, greeting) where

import Data.Char (toLower, toUpper)
import Data.List (intercalate)

capitalise :: String -> String
capitalise [] = []
capitalise (c : cs) = toUpper c : map toLower cs

particles :: [String]
particles = ["van", "de", "von"]

citation :: [String] -> String
citation [] = "Anonymous"
citation authors
  | length authors > 3 = author (head authors) ++ " et al."
  | otherwise = intercalate "; " (map author authors)

author :: String -> String
author name
  | null given = surname
  | otherwise = surname ++ ", " ++ unwords (map initial given)
  where
    parts = words name
    (given, prefix) = break (`elem` particles) (init parts)
    surname = unwords (prefix ++ [capitalise (last parts)])
    initial part = [toUpper (head part), '.']

greeting :: Int -> String -> String
greeting hour name = salute ++ ", " ++ capitalise (head (words name)) ++ "!"
  where
    salute
      | hour < 5 || hour >= 18 = "Good evening"
      | hour < 12 = "Good morning"
      | otherwise = "Good afternoon"
