module Calculator (calculate, Problem (..)) where

import Control.Monad (foldM)
import Data.Char (isDigit)

data Problem = Underflow | ByZero | Unknown String | Leftover deriving (Eq, Show)

calculate :: String -> Either Problem Int
calculate text = foldM step [] (words text) >>= finish
  where
    finish [x] = Right x
    finish [] = Left Underflow
    finish _ = Left Leftover

step :: [Int] -> String -> Either Problem [Int]
step stack token
  | isNumber token = Right (read token : stack)
step (0 : _ : _) "/" = Left ByZero
step (b : a : rest) "+" = Right (a + b : rest)
step (b : a : rest) "-" = Right (a - b : rest)
step (b : a : rest) "*" = Right (a * b : rest)
step (b : a : rest) "/" = Right (a `div` b : rest)
step (a : rest) "neg" = Right (negate a : rest)
step _ token
  | token `elem` ["+", "-", "*", "/", "neg"] = Left Underflow
  | otherwise = Left (Unknown token)

isNumber :: String -> Bool
isNumber ('-' : digits) = not (null digits) && all isDigit digits
isNumber digits = all isDigit digits
