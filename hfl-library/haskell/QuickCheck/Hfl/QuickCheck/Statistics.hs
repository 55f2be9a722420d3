-- | The distribution of labels, classes and tables over a property's passing tests.
module Hfl.QuickCheck.Statistics (distribution, isUndercovered) where

import Data.List (group, intercalate, nub, sort, sortOn, transpose)
import Hfl.QuickCheck.Property

-- | Ends the sentence that says how many tests passed.
distribution :: [Notes] -> String
distribution runs = case summaries of
  [] -> ".\n" ++ rest
  [[only]] -> " (" ++ dropWhile (== ' ') only ++ ").\n" ++ rest
  _ -> ":\n" ++ intercalate "\n" (map unlines summaries) ++ rest
  where
    summaries = filter (not . null) (map (shares (length runs)) (concatMap (nub . classified) runs : transpose (map labelled runs)))
    rest = concatMap (('\n' :) . unlines) (filter (not . null) (map table (nub (map fst entries)) ++ [warnings]))
    entries = concatMap tabulated runs
    table name =
      let values = [value | (owner, value) <- entries, owner == name]
      in (name ++ " (" ++ show (length values) ++ " in total):") : shares (length values) values
    warnings =
      [ "Only " ++ percent seen ++ " " ++ name ++ ", but expected " ++ percent wanted
      | (name, wanted, seen) <- coverage runs, seen < wanted
      ]

shares :: Int -> [String] -> [String]
shares total names =
  [ padded (percent (share (length same) total)) ++ " " ++ name
  | same@(name : _) <- sortOn (negate . length) (group (sort names))
  ]
  where padded text = replicate (3 - length text) ' ' ++ text

share :: Int -> Int -> Double
share part whole = 100 * fromIntegral part / fromIntegral whole

percent :: Double -> String
percent x = show (round x :: Int) ++ "%"

-- | Each required class, with the percentages wanted and seen.
coverage :: [Notes] -> [(String, Double, Double)]
coverage runs =
  [ (name, wanted, share (length (filter (elem name . classified) runs)) (length runs))
  | (name, wanted) <- nub (concatMap required runs)
  ]

-- | Whether a class that must be covered falls more than four standard deviations short.
isUndercovered :: [Notes] -> Bool
isUndercovered runs = any mustCover runs && any short (coverage runs)
  where short (_, wanted, seen) = seen < wanted - 4 * sqrt (wanted * (100 - wanted) / fromIntegral (length runs))
