-- | Integers of thousands of digits, and exact fractions.
module Main (main) where

import Data.Char (digitToInt)
import Data.Ratio (denominator, (%))

-- | The digits of e, from its expansion with the factorials as a mixed radix.
digitsOfE :: Int -> [Integer]
digitsOfE n = 2 : take n (go (replicate (n + 5) 1))
  where
    go places = let (digit, rest) = foldr carry (0, []) (zip [2 ..] places) in digit : go rest
    carry (radix, place) (incoming, rest) =
      let (outgoing, kept) = (10 * place + incoming) `divMod` radix in (outgoing, kept : rest)

-- | Pi times a power of ten, by Machin's formula.
scaledPi :: Int -> Integer
scaledPi digits = 4 * (4 * arccot 5 - arccot 239) `div` 10 ^ 10
  where
    arccot x = sum (zipWith div (powers x) (zipWith (*) (cycle [1, -1]) [1, 3 ..]))
    powers x = takeWhile (> 0) (iterate (`div` (x * x)) (10 ^ (digits + 10) `div` x))

fibonacci :: [Integer]
fibonacci = 0 : 1 : zipWith (+) fibonacci (tail fibonacci)

digitSum :: Integer -> Int
digitSum = sum . map digitToInt . show

main :: IO ()
main = do
  print (sum (digitsOfE 700))
  print (digitSum (scaledPi 20000))
  print (digitSum (fibonacci !! 50000), digitSum (product [1 .. 20000]))
  print (digitSum (denominator (sum [1 % n | n <- [1 .. 3000]])))
