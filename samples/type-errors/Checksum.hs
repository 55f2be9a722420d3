module Checksum (checksum) where

import Data.Char (digitToInt, isDigit)

checksum :: String -> Int
checksum code = sum (zipWith (*) weights digits) `mod` 10
  where
    weights = cycle [3, 1]
    digits = filter isDigit code
