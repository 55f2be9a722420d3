module Folders (Entry (..), totalSize, paths, largest, normalise) where

import Data.List (intercalate, sortOn)

data Entry = File String Int | Folder String [Entry] deriving (Eq, Show)

totalSize :: Entry -> Int
totalSize (File _ size) = size
totalSize (Folder _ entries) = sum (map totalSize entries)

files :: Entry -> [(String, Int)]
files = walk []
  where
    walk above (File name size) = [(intercalate "/" (reverse (name : above)), size)]
    walk above (Folder name entries)
      | take 1 name == "." = []
      | otherwise = concatMap (walk (name : above)) entries

paths :: Entry -> [String]
paths = map fst . files

largest :: Int -> Entry -> [String]
largest n = map fst . take n . sortOn (negate . snd) . files

normalise :: [String] -> [String]
normalise = reverse . foldl visit []
  where
    visit stack "." = stack
    visit stack "" = stack
    visit stack ".." = drop 1 stack
    visit stack name = name : stack
