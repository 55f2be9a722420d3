{-# LANGUAGE DefaultSignatures, DeriveAnyClass, DerivingStrategies, FunctionalDependencies, GADTs #-}
{-# LANGUAGE AllowAmbiguousTypes, ConstraintKinds, FlexibleContexts, FlexibleInstances, GeneralizedNewtypeDeriving #-}
{-# LANGUAGE InstanceSigs, RankNTypes, ScopedTypeVariables, StandaloneDeriving, TypeApplications #-}
{-# LANGUAGE TypeFamilies, UndecidableInstances #-}

-- | Classes and polymorphism: every dictionary must reach the right place.
module Main (main) where

import Control.Exception
import Control.Monad.State
import Data.Typeable
import GHC.Exts (IsList (..))

class Shape a where
  area :: a -> Double
  name :: a -> String
  name _ = "shape"
  describe :: Show b => b -> a -> String
  describe tag shape = show tag ++ name shape ++ show (area shape)

newtype Square = Square Double
data Dot = Dot

instance Shape Square where
  area :: Square -> Double
  area (Square side) = side * side
  name _ = "square"

instance Shape Dot

data Showable = forall a. (Show a, Num a) => Showable a

data Term a where
  Number :: Int -> Term Int
  Truth :: Bool -> Term Bool
  If :: Term Bool -> Term a -> Term a -> Term a
  Equal :: (Eq a, Show a) => Term a -> Term a -> Term Bool
  Pair :: Term a -> Term b -> Term (a, b)

deriving instance Show (Term a)

evaluateTerm :: Term a -> a
evaluateTerm (Number n) = n + 1
evaluateTerm (Truth b) = b
evaluateTerm (If c t e) = if evaluateTerm c then evaluateTerm t else evaluateTerm e
evaluateTerm (Equal a b) = evaluateTerm a == evaluateTerm b
evaluateTerm (Pair a b) = (evaluateTerm a, evaluateTerm b)

class Container c e | c -> e where
  insert :: e -> c -> c
  elements :: c -> [e]

instance Container [a] a where
  insert = (:)
  elements = id

class Pretty a where
  pretty :: a -> String
  default pretty :: Show a => a -> String
  pretty x = "<" ++ show x ++ ">"

instance Pretty Int
instance {-# OVERLAPPABLE #-} Pretty a => Pretty [a] where pretty = concatMap pretty
instance Pretty String where pretty = id

data Boxed a = Boxed a deriving stock Show deriving anyclass Pretty

newtype Metres = Metres Int deriving newtype (Show, Eq, Ord, Num, Enum, Real, Integral)

newtype Counter a = Counter (State Int a) deriving newtype (Functor, Applicative, Monad, MonadState Int)

newtype Fix f = Fix (f (Fix f))

deriving instance Show (f (Fix f)) => Show (Fix f)

data Nested a = Flat a | Deeper (Nested (a, a)) deriving Show

class Named a where title :: String
instance Named Int where title = "int"
instance Named a => Named [a] where title = "list of " ++ title @a

type Printable a = (Show a, Ord a)

largest :: Printable a => [a] -> String
largest = show . maximum

both :: (forall a. Show a => a -> String) -> String
both render = render 'x' ++ render (1.5 :: Double)

later :: Int -> forall a. Show a => a -> String
later n x = concat (replicate n (show x))

newtype Folder = Folder { runFolder :: forall t. Foldable t => t Int -> Int }

newtype Stack a = Stack [a] deriving Show

instance IsList (Stack a) where
  type Item (Stack a) = a
  fromList = Stack . reverse
  toList (Stack items) = reverse items

-- Exponential unless the list is shared under its dictionary.
fibonaccis :: Num a => [a]
fibonaccis = 0 : 1 : zipWith (+) fibonaccis (tail fibonaccis)

main :: IO ()
main = do
  putStrLn (describe 'a' (Square 2))
  missing <- try (evaluate (area Dot))
  putStrLn (either (\(_ :: NoMethodError) -> name Dot) show missing)
  print [show (x + 1) | Showable x <- [Showable (1 :: Int), Showable (0.5 :: Double)]]
  let term = If (Equal (Number 1) (Number 1)) (Pair (Number 2) (Truth False)) (Pair (Number 0) (Truth True))
  print (evaluateTerm term, term)
  print (elements (insert 1 [2, 3 :: Int]))
  putStrLn (pretty [[1 :: Int], [2]] ++ pretty "text" ++ pretty (Boxed 'c'))
  print (sum [Metres 1 .. 4] `div` 3)
  let Counter counter = modify (+ 1) >> gets (* 2)
  print (runState counter 4)
  print (Fix (Just (Fix Nothing)), Deeper (Deeper (Flat ((1, 2), (3, 4 :: Int)))))
  putStrLn (title @[[Int]] ++ largest "abc" ++ both show ++ later 2 True ++ show (read @Int "7"))
  print (runFolder (Folder sum) (Just 3), runFolder (Folder length) [1, 2])
  print (fromList "abc" :: Stack Char, toList (Stack [True, False]))
  print (typeOf (Just [1 :: Int]), cast 'x' :: Maybe Char, cast 'x' :: Maybe Int)
  print (fibonaccis !! 20 :: Int)
