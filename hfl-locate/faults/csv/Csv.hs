module Csv (fields, row) where

import Data.List (intercalate)

fields :: String -> [String]
fields = plain ""
  where
    plain field [] = [reverse field]
    plain field (',' : rest) = reverse field : plain "" rest
    plain "" ('"' : rest) = quoted "" rest
    plain "" (' ' : rest) = plain "" rest
    plain field (c : rest) = plain (c : field) rest
    quoted field ('"' : '"' : rest) = quoted ('"' : field) rest
    quoted field ('"' : rest) = plain field rest
    quoted field (c : rest) = quoted (c : field) rest
    quoted field [] = [reverse field]

row :: [String] -> String
row = intercalate "," . map cell
  where
    cell text
      | any special text = "\"" ++ concatMap escape text ++ "\""
      | otherwise = text
    special c = c == ',' || c == '"'
    escape '"' = "\"\""
    escape c = [c]
