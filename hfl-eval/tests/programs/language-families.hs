{-# LANGUAGE AllowAmbiguousTypes, ConstraintKinds, DataKinds, DefaultSignatures, DeriveAnyClass, DeriveDataTypeable, DeriveFunctor #-}
{-# LANGUAGE DeriveGeneric, DerivingVia, FlexibleContexts, FlexibleInstances, FunctionalDependencies, GADTs, PolyKinds #-}
{-# LANGUAGE QuantifiedConstraints, RankNTypes, ScopedTypeVariables, StandaloneDeriving, TypeApplications, TypeFamilies #-}
{-# LANGUAGE TypeOperators, UndecidableInstances #-}

import Data.Coerce
import Data.Data
import Data.Kind
import qualified Data.Map as Map
import Data.Monoid
import GHC.Generics hiding (Infix, Prefix)
import GHC.TypeLits

class Ord (Token s) => Stream s where
  type Token s :: Type
  type Chunk s
  type Chunk s = [Token s]
  next :: s -> Maybe (Token s, s)
  whole :: s -> Chunk s

instance Ord a => Stream [a] where
  type Token [a] = a
  next xs = if null xs then Nothing else Just (head xs, tail xs)
  whole = id

startsWithA :: (Stream s, Token s ~ Char) => s -> Bool
startsWithA s = fmap fst (next s) == Just 'a'

smaller s t = fmap fst (next s) < fmap fst (next (t `asTypeOf` s))

data N = Z | S N

type family (a :: N) :+ (b :: N) :: N where
  'Z :+ b = b
  'S a :+ b = 'S (a :+ b)

data Vec (n :: N) a where
  Nil :: Vec 'Z a
  (:>) :: a -> Vec n a -> Vec ('S n) a

infixr 5 :>

deriving instance Show a => Show (Vec n a)

append :: Vec n a -> Vec m a -> Vec (n :+ m) a
append Nil ys = ys
append (x :> xs) ys = x :> append xs ys

data Row (ts :: [Type]) where
  End :: Row '[]
  (:&) :: t -> Row ts -> Row (t ': ts)

infixr 5 :&

type family Each (c :: Type -> Constraint) (ts :: [Type]) :: Constraint where
  Each _ '[] = ()
  Each c (t ': ts) = (c t, Each c ts)

shown :: Each Show ts => Row ts -> [String]
shown End = []
shown (x :& xs) = show x : shown xs

class Key k where
  data Table k :: Type -> Type
  fetch :: k -> Table k v -> v

instance Key Bool where
  data Table Bool v = Both {no, yes :: v} deriving (Show, Functor)
  fetch b = if b then yes else no

instance (Key a, Key b) => Key (a, b) where
  newtype Table (a, b) v = Nested (Table a (Table b v))
  fetch (a, b) (Nested table) = fetch b (fetch a table)

newtype Age = Age Int
  deriving stock (Show)
  deriving (Semigroup, Monoid) via Sum Int

data Rose f a = Rose a (f (Rose f a))

instance (Eq a, forall b. Eq b => Eq (f b)) => Eq (Rose f a) where
  Rose a as == Rose b bs = a == b && as == bs

class Holder h e | h -> e where
  held :: h -> e

instance Holder [e] e where
  held = head

newtype Box h = Box h

instance (Holder h e, Show e) => Show (Box h) where
  show (Box h) = show (held h)

boxed :: Show a => a -> String
boxed x = show (Box [x])

data Shape a = Dot | Line {begin, end :: !a} | Shape a :% [a] | Wide Int Char Bool
  deriving (Show, Functor, Generic, Generic1, Data)
  deriving anyclass (Describe)

class Describe a where
  describe :: a -> String
  default describe :: (Generic a, Parts (Rep a)) => a -> String
  describe = parts . from

class Parts f where parts :: f p -> String
instance Parts U1 where parts _ = ""
instance Parts (K1 i c) where parts _ = "_"
instance (Parts f, Parts g) => Parts (f :*: g) where parts (a :*: b) = "(" ++ parts a ++ "," ++ parts b ++ ")"
instance (Parts f, Parts g) => Parts (f :+: g) where
  parts (L1 a) = "<" ++ parts a
  parts (R1 b) = ">" ++ parts b
instance (Datatype d, Parts f) => Parts (D1 d f) where parts m = datatypeName m ++ parts (unM1 m)
instance (Constructor c, Parts f) => Parts (C1 c f) where parts m = conName m ++ show (conFixity m) ++ parts (unM1 m)
instance (Selector s, Parts f) => Parts (S1 s f) where parts m = selName m ++ parts (unM1 m)

bump :: Data a => a -> a
bump x = maybe (gmapT bump x) id (cast x >>= \n -> cast (n + 1 :: Int))

main :: IO ()
main = do
  print (startsWithA "abc", smaller [1 :: Int] [2], whole "xy")
  print (append (1 :> 2 :> Nil) (3 :> Nil) :: Vec ('S ('S ('S 'Z))) Int)
  print (shown ('a' :& True :& End))
  print (fetch (True, False) (Nested (Both (Both 1 2) (Both 3 4))) :: Int, fmap not (Both True False))
  print (mconcat (coerce [1, 2 :: Int] :: [Age]), coerce (Map.singleton 'k' (Age 1)) :: Map.Map Char Int)
  print (Rose 'a' [Rose 'b' []] == Rose 'a' [Rose 'b' []], boxed True)
  print (natVal (Proxy @(2 + 3)), symbolVal (Proxy @"text"))
  let shapes = [Dot, Line 1 2, Dot :% [3], Wide 4 'w' True] :: [Shape Int]
  mapM_ (putStrLn . describe) shapes
  print (map (to . from) shapes `asTypeOf` shapes, map (to1 . fmap (+ 1) . from1) shapes `asTypeOf` shapes)
  print (bump shapes, map toConstr shapes, constrFields (toConstr (shapes !! 1)), gmapQ toConstr (last shapes))
  print (fromConstr (toConstr (head shapes)) `asTypeOf` head shapes, dataTypeConstrs (dataTypeOf (Just 'x')))
