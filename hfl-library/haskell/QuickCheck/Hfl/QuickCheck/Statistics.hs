-- | The distribution of labels, classes and tables over a property's passing tests.
module Hfl.QuickCheck.Statistics (distribution, Coverage (..), coverage) where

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
      [ "Only " ++ percent (share seen total) ++ " " ++ name ++ ", but expected " ++ percent wanted
      | Requirement name wanted seen total <- requirements runs, share seen total < wanted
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

-- | A share in per cent that a class or a table's value must have, and how many of how many it has.
data Requirement = Requirement String Double Int Int

requirements :: [Notes] -> [Requirement]
requirements runs = map requirement (nub (concatMap required runs))
  where
    requirement ((Nothing, name), wanted) = Requirement name wanted (length (filter (elem name . classified) runs)) (length runs)
    requirement ((Just table, name), wanted) =
      let values = [value | (owner, value) <- concatMap tabulated runs, owner == table]
      in Requirement name wanted (length (filter (== name) values)) (length values)

data Coverage = Enough | TooLittle | Undecided

-- | Whether the runs show, with the confidence asked for, that every requirement is met or that one is not.
coverage :: Confidence -> [Notes] -> Coverage
coverage (Confidence odds leeway) runs
  | and [low >= leeway * wanted | (wanted, (low, _)) <- bounds] = Enough
  | or [high < wanted | (wanted, (_, high)) <- bounds] = TooLittle
  | otherwise = Undecided
  where
    bounds = [(wanted / 100, wilson z seen total) | Requirement _ wanted seen total <- requirements runs]
    z = deviations (0.5 / fromInteger odds)

-- | Wilson's score interval for a proportion.
wilson :: Double -> Int -> Int -> (Double, Double)
wilson _ _ 0 = (0, 0)
wilson z seen total = ((centre - radius) / scale, (centre + radius) / scale)
  where
    (n, p) = (fromIntegral total, fromIntegral seen / n)
    centre = p + z * z / (2 * n)
    radius = z * sqrt (p * (1 - p) / n + z * z / (4 * n * n))
    scale = 1 + z * z / n

-- | How many standard deviations leave this chance in the normal distribution's tail, to within 0.003.
-- It is formula 26.2.22 of Abramowitz and Stegun.
deviations :: Double -> Double
deviations chance = t - (2.30753 + 0.27061 * t) / (1 + 0.99229 * t + 0.04481 * t * t)
  where t = sqrt (-2 * log chance)
