-- | Loops over unboxed arrays in ST: a sieve, and union-find.
module Main (main) where

import Control.Monad (forM_, when)
import Control.Monad.ST (ST, runST)
import Data.Array.ST
import Data.Array.Unboxed
import Data.STRef

sieve :: Int -> UArray Int Bool
sieve n = runSTUArray $ do
  prime <- newArray (2, n) True
  forM_ (takeWhile (\i -> i * i <= n) [2 ..]) $ \i -> do
    unmarked <- readArray prime i
    when unmarked (forM_ [i * i, i * i + i .. n] (\j -> writeArray prime j False))
  return prime

root :: STUArray s Int Int -> Int -> ST s Int
root parents node = do
  parent <- readArray parents node
  if parent == node
    then return node
    else do
      top <- root parents parent
      writeArray parents node top
      return top

components :: Int -> [(Int, Int)] -> Int
components n links = runST $ do
  parents <- newListArray (0, n - 1) [0 ..]
  count <- newSTRef n
  forM_ links $ \(a, b) -> do
    x <- root parents a
    y <- root parents b
    when (x /= y) (writeArray parents x y >> modifySTRef' count (subtract 1))
  readSTRef count

main :: IO ()
main = do
  print (length (filter id (elems (sieve 3000000))))
  print (components 100000 [(i * i `mod` 99991, i * 7919 `mod` 100000) | i <- [1 .. 250000]])
