module Columns (columnName, columnNumber, cell, expand) where

import Data.Char (chr, isAlpha, isDigit, ord, toUpper)

columnName :: Int -> String
columnName = go ""
  where
    go name 0 = name
    go name n = go (chr (ord 'A' + r) : name) q
      where (q, r) = (n - 1) `divMod` 26

columnNumber :: String -> Int
columnNumber = foldl (\total c -> total * 26 + digit c) 0
  where digit c = ord (toUpper c) - ord 'A' + 1

cell :: String -> Maybe (Int, Int)
cell text
  | null letters || null digits = Nothing
  | not (all isDigit digits) = Nothing
  | otherwise = Just (columnNumber letters, read digits)
  where (letters, digits) = span isAlpha text

expand :: String -> String -> Maybe [String]
expand from to = do
  (c1, r1) <- cell from
  (c2, r2) <- cell to
  return [ columnName c ++ show r
         | r <- [min r1 r2 .. max r1 r2]
         , c <- [c1 .. c2]
         ]
