{-# LANGUAGE GADTs, ViewPatterns #-}
module Warnings where

import Control.Monad

data Term a where
  Number :: Int -> Term Int
  Truth :: Bool -> Term Bool

number :: Term Int -> Int
number (Number n) = n

viewed :: [a] -> Int
viewed (length -> 0) = 0
viewed (length -> n) = n

both :: Maybe a -> [b] -> Int
both Nothing _ = 0
both _ [] = 1
both (Just _) (_ : _) = 2
both Nothing [] = 3 -- unreachable-clause

guarded :: Int -> Int
guarded n | n > 0 = 1
guarded n | n <= 0 = 0

nested :: [Maybe Int] -> Int
nested [] = 0
nested (Just n : _) = n -- missing-case

size :: Int
size = 3

shadows, names :: Int -> Int
shadows n = case n of
  size -> 0 -- shadowed-constant
  _ -> 1 -- unreachable-clause
names size = size + 1

ones, stuck :: [Int]
ones = 1 : ones
stuck = map (+ 1) stuck -- self-definition

counted :: [Int]
counted = [length (take 3 ones), length [minBound :: Bool ..]]
  ++ [length ones] -- infinite-list
  ++ [length (1, 2)] -- folded-tuple
  ++ [3 .. 1] -- descending-range
  ++ [-size `mod` 2] -- loose-minus

steps :: Bool -> IO ()
steps done = do
  if done then return () else putStrLn "working"
  when done $ do { _ <- getLine; return () }
  when done (return ()) -- return-is-no-exit
  putStrLn "end"

newtype Tag = Tag Int

instance Show Tag where
  showsPrec _ _ = id

instance Eq Tag -- missing-method
