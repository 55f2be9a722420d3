-- Ways to fail that are not calls of `error`.
module Failures where

import Control.Exception
import Control.Monad.State

inMaybe :: [Int] -> Maybe Int
inMaybe xs = do
  y : _ <- Just xs
  guard (y > 0)
  return y

inIO :: [Int] -> IO Int
inIO xs = do
  (_, _) <- return (xs, xs)
  y : _ <- return xs -- fails
  return y

inState :: StateT [Int] IO Int
inState = do
  [y] <- get -- fails
  return y

unfinished, thrown :: Int -> Int
unfinished n = if n > 0 then n else undefined -- fails
thrown n = if n > 0 then n else throw Overflow -- fails

data Point = Point { x :: Int, y :: Int } | Origin

half :: Point
half = Point { x = 1 } -- fails

moved :: Point -> Point
moved point = point { x = 2 } -- fails

class Sized a where
  size :: a -> Int

instance Sized Point -- fails
