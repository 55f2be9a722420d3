{-# LANGUAGE NoImplicitPrelude #-}

-- | Bounded and sequential types.
module Hfl.Base.Enum (Bounded (..), Enum (..), boundedEnumFrom, boundedEnumFromThen, chr) where

import Hfl.Base.Core
import Hfl.Base.Exception
import Hfl.Base.Num
import Hfl.Base.Ord
import Hfl.Base.Show

class Bounded a where
  minBound, maxBound :: a

class Enum a where
  succ, pred :: a -> a
  toEnum :: Int -> a
  fromEnum :: a -> Int
  enumFrom :: a -> [a]
  enumFromThen, enumFromTo :: a -> a -> [a]
  enumFromThenTo :: a -> a -> a -> [a]
  succ x = toEnum (fromEnum x + 1)
  pred x = toEnum (fromEnum x - 1)
  enumFrom x = map toEnum (enumFrom (fromEnum x))
  enumFromThen x y = map toEnum (enumFromThen (fromEnum x) (fromEnum y))
  enumFromTo x z = map toEnum (enumFromTo (fromEnum x) (fromEnum z))
  enumFromThenTo x y z = map toEnum (enumFromThenTo (fromEnum x) (fromEnum y) (fromEnum z))

boundedEnumFrom :: (Enum a, Bounded a) => a -> [a]
boundedEnumFrom x = enumFromTo x maxBound

boundedEnumFromThen :: (Enum a, Bounded a) => a -> a -> [a]
boundedEnumFromThen x y = enumFromThenTo x y (if fromEnum y >= fromEnum x then maxBound else minBound)

instance Enum Integer where
  succ n = n + 1
  pred n = n - 1
  toEnum n = primIntToInteger n
  fromEnum n = primWrapInt n
  enumFrom n = countBy 1 n
  enumFromThen a b = countBy (b - a) a
  enumFromTo a z = countUpTo z 1 a
  enumFromThenTo a b z = if b >= a then countUpTo z (b - a) a else countDownTo z (b - a) a

-- Counting builds four cells at a time, which nothing can observe and which saves three thunks.
countBy :: Integer -> Integer -> [Integer]
countBy !step !n = let !a = n + step; !b = a + step; !c = b + step in n : a : b : c : countBy step (c + step)

countUpTo :: Integer -> Integer -> Integer -> [Integer]
countUpTo !limit !step !n
  | c <= limit = n : a : b : c : countUpTo limit step (c + step)
  | n <= limit = n : countUpTo limit step a
  | otherwise = []
  where
    !a = n + step
    !b = a + step
    !c = b + step

countDownTo :: Integer -> Integer -> Integer -> [Integer]
countDownTo !limit !step !n = if n < limit then [] else n : countDownTo limit step (n + step)

instance Bounded Int where
  minBound = negate 9223372036854775807 - 1
  maxBound = 9223372036854775807

-- Ints count as Integers, which share their representation and cannot wrap round past the limit.
instance Enum Int where
  succ n = if n == maxBound then error "Prelude.Enum.succ{Int}: tried to take `succ' of maxBound" else n + 1
  pred n = if n == minBound then error "Prelude.Enum.pred{Int}: tried to take `pred' of minBound" else n - 1
  toEnum n = n
  fromEnum n = n
  -- No run is long enough to count from 2^60 to the limit.
  enumFrom a = if a < 0x1000000000000000 then primCoerce (countBy 1 (primIntToInteger a)) else enumFromTo a maxBound
  enumFromThen a b = enumFromThenTo a b (if b >= a then maxBound else minBound)
  enumFromTo a z = primCoerce (enumFromTo (primIntToInteger a) (primIntToInteger z))
  enumFromThenTo a b z = primCoerce (enumFromThenTo (primIntToInteger a) (primIntToInteger b) (primIntToInteger z))

chr :: Int -> Char
chr n = if n >= 0 && n <= 0x10FFFF then primChr n else badCodePoint n

badCodePoint :: Int -> a
badCodePoint n = error ("Prelude.chr: bad argument: " ++ showsPrec 9 n "")

instance Bounded Char where
  minBound = '\0'
  maxBound = '\x10FFFF'

instance Enum Char where
  succ c = if c == maxBound then badArgument "Char" "succ" else primChr (primOrd c + 1)
  pred c = if c == minBound then badArgument "Char" "pred" else primChr (primOrd c - 1)
  toEnum n = chr n
  fromEnum c = primOrd c
  enumFrom c = boundedEnumFrom c
  enumFromThen a b = boundedEnumFromThen a b
  enumFromTo a z = go (primOrd a)
    where
      go !n = if n > primOrd z then [] else let !c = primChr n in c : go (n + 1)

badArgument :: String -> String -> a
badArgument typeName method = error ("Prelude.Enum." ++ typeName ++ "." ++ method ++ ": bad argument")

-- | The constructor at an index, in the type whose last constructor is given.
constructorAt :: a -> String -> String -> Int -> a
constructorAt final typeName method n
  | n >= 0 && n <= primConIndex final = primConAt final n
  | otherwise = badArgument typeName method

instance Bounded () where
  minBound = ()
  maxBound = ()

instance Enum () where
  succ x = constructorAt () "()" "succ" (primConIndex x + 1)
  pred x = constructorAt () "()" "pred" (primConIndex x - 1)
  toEnum n = constructorAt () "()" "toEnum" n
  fromEnum x = primConIndex x
  enumFrom x = boundedEnumFrom x
  enumFromThen x y = boundedEnumFromThen x y

instance Bounded Bool where
  minBound = False
  maxBound = True

instance Enum Bool where
  succ x = constructorAt True "Bool" "succ" (primConIndex x + 1)
  pred x = constructorAt True "Bool" "pred" (primConIndex x - 1)
  toEnum n = constructorAt True "Bool" "toEnum" n
  fromEnum x = primConIndex x
  enumFrom x = boundedEnumFrom x
  enumFromThen x y = boundedEnumFromThen x y

instance Bounded Ordering where
  minBound = LT
  maxBound = GT

instance Enum Ordering where
  succ x = constructorAt GT "Ordering" "succ" (primConIndex x + 1)
  pred x = constructorAt GT "Ordering" "pred" (primConIndex x - 1)
  toEnum n = constructorAt GT "Ordering" "toEnum" n
  fromEnum x = primConIndex x
  enumFrom x = boundedEnumFrom x
  enumFromThen x y = boundedEnumFromThen x y
