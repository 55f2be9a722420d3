-- | Strings and Data.Map: counting the words of a text and finding its anagrams.
module Main (main) where

import Data.Char (isAlpha, toLower, toUpper)
import Data.List (isSuffixOf, sort, sortOn)
import qualified Data.Map as Map
import Data.Ord (Down (..))

syllables :: [String]
syllables = words "ka lo mi ne su ta ri on el ak ol im"

invent :: Int -> String
invent n = decorate (concatMap syllable (take (1 + n `mod` 3) [7, 101, 1511]))
  where
    syllable place = syllables !! (n `div` place `mod` 12)
    decorate word = case n `mod` 11 of
      0 -> map toUpper word ++ ".\n"
      1 -> word ++ ","
      _ -> word

text :: String
text = unwords (map invent (take 330000 (iterate (\n -> n * 48271 `mod` 2147483647) 1)))

frequencies :: String -> Map.Map String Int
frequencies input =
  Map.fromListWith (+) [(map toLower (filter isAlpha word), 1) | word <- words input]

main :: IO ()
main = do
  let counts = frequencies text
      anagrams = Map.fromListWith (++) [(sort word, [word]) | word <- Map.keys counts]
  print (take 3 (sortOn (Down . snd) (Map.toList counts)))
  print (Map.size anagrams, maximum (fmap length anagrams))
  print (length (filter ("on." `isSuffixOf`) (lines (map toLower text))))
