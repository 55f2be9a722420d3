-- Types whose values run out.
module Numbers where

import Data.Char
import Data.Word
import Numeric.Natural

naturals :: Natural -> Int -> [Natural]
naturals n i =
  [ n + 1 - 1 + fromIntegral (abs i) + (if n > 0 then pred n else sum [n])
  , n - 1 -- fails
  , fromIntegral i -- fails
  ]

bytes :: Word8 -> [Word8]
bytes b =
  [ b `div` 2 + (if b < 255 then 1 `div` (b + 1) else 0)
  , 1 `div` (b + 1) -- fails
  ]

data Day = Mon | Tue | Wed deriving (Eq, Enum, Bounded)

days :: Day -> Int -> [Day]
days day n =
  [ if day == maxBound then toEnum (n `mod` 3) else succ day
  , case day of { Mon -> Wed; _ -> pred day }
  , succ day -- fails
  , toEnum n -- fails
  ]

characters :: Char -> Int -> String
characters c n =
  [ if isDigit c then intToDigit (digitToInt c) else chr (ord c)
  , chr n -- fails
  , pred c -- fails
  ]
