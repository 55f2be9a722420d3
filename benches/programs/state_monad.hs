-- | A hand-written state monad: numbering trees and running a stack machine.
module Main (main) where

import Control.Monad (forM_, when)

newtype State s a = State {runState :: s -> (a, s)}

instance Functor (State s) where
  fmap f m = m >>= return . f

instance Applicative (State s) where
  pure x = State (\s -> (x, s))
  mf <*> mx = mf >>= \f -> fmap f mx

instance Monad (State s) where
  m >>= k = State (\s -> case runState m s of (x, s') -> runState (k x) s')

get :: State s s
get = State (\s -> (s, s))

put :: s -> State s ()
put s = State (const ((), s))

data Tree a = Tip a | Branch (Tree a) (Tree a)

grow :: Int -> Tree ()
grow n = if n < 2 then Tip () else Branch (grow (n - 1)) (grow (n - 2))

label :: Tree a -> State Int (Tree Int)
label (Tip _) = do
  n <- get
  put $! n + 1
  return (Tip n)
label (Branch l r) = Branch <$> label l <*> label r

total :: Tree Int -> Int
total (Tip n) = n
total (Branch l r) = total l + total r

push :: Int -> State [Int] ()
push n = get >>= \stack -> n `seq` put (n : stack)

pop :: State [Int] Int
pop = get >>= \stack -> put (tail stack) >> return (head stack)

checksum :: Int -> State [Int] Int
checksum n = do
  push 0
  forM_ [1 .. n] $ \i -> do
    push i
    when (even i) (pop >>= push . (* 3))
    x <- pop
    y <- pop
    push ((x + 31 * y) `mod` 1000003)
  pop

main :: IO ()
main = do
  print (total (fst (runState (label (grow 26)) 0)))
  print (fst (runState (checksum 200000) []))
