{-# LANGUAGE BangPatterns, EmptyCase, LambdaCase, MultiWayIf, NamedFieldPuns, NumDecimals #-}
{-# LANGUAGE OverloadedStrings, RecordWildCards, ScopedTypeVariables, TupleSections, ViewPatterns #-}

-- | Records, patterns, literals and bindings, with the laziness that each must have.
module Main (main) where

import Control.Exception
import Data.Ratio
import Data.String
import Data.Word

data Person a = Person { name :: String, age :: Int, extra :: a } | Robot { name :: String } deriving Show

newtype Shout = Shout String deriving (Eq, Show)

instance IsString Shout where fromString = Shout . (++ "!")

evens, odds :: [Int]
(evens, odds) = (0 : map succ odds, map succ evens)

birthday :: Person a -> Person a
birthday Person {age = before, ..} = let age = before + 1 in Person {..}
birthday robot = robot

classify :: (Eq a, Fractional a) => a -> String
classify 0 = "zero"
classify (-1.5) = "negative"
classify _ = "other"

guarded :: Int -> String
guarded n
  | Just m <- half, let k = m * 2, k > 4 = "big"
  | n < 0 = "negative"
  where half = if even n then Just (n `div` 2) else Nothing
guarded (subtract 1 -> 0) = "one"
guarded _ = "small"

-- | The value, or the end of its exception's message.
attempt :: Show a => a -> IO ()
attempt value = (evaluate (length (show value)) >> print value) `catch` \(problem :: SomeException) ->
  putStrLn (unwords (filter (notElem ':') (words (head (lines (show problem))))))

main :: IO ()
main = do
  let ann = Person {name = "Ann", age = 3, extra = ()}
      robot = Robot "R" :: Person ()
  print (birthday ann, ann {extra = 'x'}, robot {name = "S"}, (\Person {name} -> name) ann)
  attempt (age robot)
  attempt robot {age = 1}
  attempt (age Person {name = "Bo"})
  print (take 3 evens, take 3 odds, map guarded [6, -2, 1, 2])
  print (map classify [0, -1.5, 2 :: Double], map classify [0, -3 % 2 :: Rational], 0.125 :: Rational)
  print (1e3 :: Int, 18446744073709551617 :: Int, 300 :: Word8, 0.1 :: Float, 2 ^ 70)
  print ("hi" :: Shout, case "hi" :: Shout of { "hi" -> True; _ -> False })
  print (map (, 'x',) [1 :: Int] <*> [True], (`div` 2) 9, (2 `div`) 1, (\case { [] -> 0; x : _ -> x }) [5])
  print (if | 1 > 2 -> 'a' | otherwise -> 'b')
  print [(x, z) | Just x <- [Just 1, Nothing, Just 2], let y = x * 2, z <- [x .. y], odd z]
  print (take 3 [x | x <- [1 ..], _ <- [()]], do { Just x <- [Just 'a', Nothing]; pure x })
  attempt (let (_, _) = undefined in (\ ~(_, _) -> 'l') undefined)
  attempt (let !_ = error "forced" in 'n')
  attempt (let !(Just x) = Nothing :: Maybe Int in 'n')
  attempt (let Just x = Nothing :: Maybe Int in x)
  attempt (let (x, !_) = ('x', error "inner") in x)
  attempt ((\(Just x) -> x) (Nothing :: Maybe Int))
  attempt (case 'c' of 'd' -> ())
  attempt (case error "empty" of {} :: ())
  let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q] = [1 .. 17 :: Int]
  print (a + b + c + d + e + f + g + h + i + j + k + l + m + n + o, p, q)
  let double x = x + x
      isEven 0 = True
      isEven x = isOdd (x - 1)
      isOdd 0 = False
      isOdd x = isEven (x - 1)
      count total [] = total
      count total (_ : rest) = count (total + 1) rest
  print (double (1 :: Int), double (1.5 :: Double), isEven (10 :: Int), isOdd (3 :: Int), count 0 [(), ()] :: Double)
