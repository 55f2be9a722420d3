module Password (Weakness (..), weaknesses, score) where

import Data.Char (isAlphaNum, isDigit, isLower, isUpper, toLower)
import Data.List (group, isInfixOf)

data Weakness = Short | OneCase | NoDigit | Repeats | Common deriving (Eq, Show)

weaknesses :: String -> [Weakness]
weaknesses password = [weakness | (weakness, found) <- checks, found]
  where
    checks =
      [ (Short, length password < 8)
      , (OneCase, not (any isUpper password && any isLower password))
      , (NoDigit, not (any isDigit password))
      , (Repeats, any ((>= 3) . length) (group password))
      , (Common, any (`isInfixOf` map toLower password) common)
      ]
    common = ["password", "qwerty", "1234"]

score :: String -> Int
score "" = 0
score password = max 0 (base + bonus - 15 * length (weaknesses password))
  where
    base = 4 * min 16 (length password)
    bonus = 5 * length (filter (not . isAlphaNum) password)
