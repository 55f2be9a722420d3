module Duration (describe, parse) where

import Data.Char (isDigit)
import Data.List (intercalate)

units :: [(String, Int)]
units = [("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1)]

describe :: Int -> String
describe 0 = "now"
describe seconds = list (parts seconds units)
  where
    parts _ [] = []
    parts left ((name, size) : smaller)
      | count == 0 = parts left smaller
      | otherwise = plural count name : parts rest smaller
      where (count, rest) = left `divMod` size

plural :: Int -> String -> String
plural n name = show n ++ " " ++ name ++ (if n == 1 then "" else "s")

list :: [String] -> String
list [only] = only
list items = intercalate ", " (init items) ++ " and " ++ last items

parse :: String -> Maybe Int
parse "" = Just 0
parse text = case span isDigit text of
  (digits@(_ : _), letter : rest) -> do
    size <- lookup letter [(head name, n) | (name, n) <- units]
    more <- parse rest
    return (read digits * size + more)
  _ -> Nothing
