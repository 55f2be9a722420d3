{-# LANGUAGE DeriveTraversable, EmptyDataDeriving #-}

-- | Derived instances.
module Main (main) where

import Control.Exception
import Data.Ix
import Text.Read (readMaybe)

data Colour = Red | Green | Blue deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)

data Cell = Cell Bool Colour deriving (Eq, Ord, Show, Bounded, Ix)

infixr 5 :+

data Form a
  = Leaf
  | Node a (Form a)
  | Int :+ Form a
  | a `With` a
  | (:-) Double
  | Record { field :: Maybe a, (%%) :: Int }
  deriving (Eq, Ord, Show, Read)

newtype Wrapper = Wrapper { unwrap :: Int } deriving (Eq, Ord, Show, Read, Bounded)

newtype Applied f a = Applied (f a) deriving (Eq, Show)

data Rose a = Rose a [Rose a] | Tagged (Int, a, Maybe a) String deriving (Show, Functor, Foldable, Traversable)

newtype Continuation r a = Continuation ((a -> r) -> r) deriving Functor

data Even a = Zero | Even (Odd a) deriving (Eq, Show)
data Odd a = Odd a (Even a) deriving (Eq, Show)

attempt :: Show a => a -> IO ()
attempt value = (evaluate value >>= print) `catch` \(ErrorCall message) -> putStrLn message

forms :: [Form Int]
forms = [Leaf, Node (-1) Leaf, 1 :+ (-2) :+ Leaf, 1 `With` 2, (:-) (-0.5), Node 0 (Record (Just (-3)) (-4))]

main :: IO ()
main = do
  print ([minBound .. maxBound :: Colour], [Green ..], [Blue, Green ..], [Red, Blue ..], map fromEnum [Red, Blue])
  mapM_ attempt [succ Red, pred Blue, succ Blue, pred Red, toEnum 3]
  print (minBound :: Cell, maxBound :: Cell, range (Cell False Green, Cell True Blue))
  print (index (minBound, maxBound) (Cell True Green), inRange (Red, Green) Blue, rangeSize (Red, Blue))
  attempt (index (Red, Green) Blue)
  mapM_ print forms
  print (map (read . show) forms == forms, [compare x y | x <- take 3 forms, y <- take 3 forms])
  print (map readMaybe ["((Red))", " Blue ", "Pink", "Red Red"] :: [Maybe Colour])
  print (map readMaybe ["Node 1 Node 2 Leaf", "Node 1 (Leaf)", "Node -1 Leaf"] :: [Maybe (Form Int)])
  print (Just (Wrapper (-1)), read "Wrapper { unwrap = 3 }" < (maxBound :: Wrapper))
  print (Applied (Just 'x'), Even (Odd 'a' Zero) == Zero)
  let rose = Rose 1 [Rose 2 [], Tagged (0, 3, Just 4) "tag"] :: Rose Int
  print (fmap (* 2) rose, foldr (:) [] rose, sum rose)
  traverse (\n -> print n >> pure (show n)) rose >>= print
  let Continuation run = fmap (+ 1) (Continuation ($ 1))
  print (run (* 10) :: Int)
