-- What a type variable may and may not carry.
module Polymorphism where

import Data.IORef

{-@ total :: [Pos] -> Pos @-}
total :: [Int] -> Int
total xs = sum xs -- fails

{-@ atLeastOne :: (Ord a, Num a) => {x:a | x > 0} -> {v:a | v >= 1} @-}
atLeastOne :: (Ord a, Num a) => a -> a
atLeastOne x = x -- fails

{-@ whole :: Integral a => {x:a | x > 0} -> {v:a | v >= 1} @-}
whole :: Integral a => a -> a
whole x = x

overwritten, kept :: IO Int
overwritten = do
  cell <- newIORef 1
  writeIORef cell 0
  n <- readIORef cell
  pure (1 `div` n) -- fails
kept = do
  cell <- newIORef 1
  modifyIORef cell (+ 1)
  n <- readIORef cell
  pure (1 `div` n)

newtype Parity = Parity Int

instance Eq Parity where
  Parity a == Parity b = even a == even b

difference :: Parity -> Parity -> Int
difference p@(Parity a) q@(Parity b)
  | p == q = 1 `div` (a - b + 2) -- fails
  | otherwise = 0

{-@ flooring :: {v:Int | v == -4} @-}
flooring :: Int
flooring = 7 `div` (-2) + (-7) `quot` 2 + 3 + 7 `mod` (-2) - (-7) `rem` 2
