module Version (compareVersions, bump, latest) where

import Data.List (dropWhileEnd, intercalate, maximumBy)

numbers :: String -> [Int]
numbers text = case break (== '.') text of
  (part, []) -> [read part]
  (part, _ : rest) -> read part : numbers rest

release :: String -> ([Int], Bool)
release text = (dropWhileEnd (== 0) (numbers core), null suffix)
  where (core, suffix) = break (== '-') (dropWhile (== 'v') text)

compareVersions :: String -> String -> Ordering
compareVersions a b = compare (release a) (release b)

latest :: [String] -> Maybe String
latest [] = Nothing
latest versions = Just (maximumBy compareVersions versions)

bump :: Int -> String -> String
bump position = intercalate "." . map show . zipWith change [0 ..] . numbers
  where
    change i n
      | i < position = n
      | i == position = n + 1
      | otherwise = 0
