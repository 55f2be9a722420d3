-- | 'Eq', 'Ord', 'Read' and 'Show' for type constructors of one or two parameters.
module Data.Functor.Classes
  ( Eq1 (..), eq1, Ord1 (..), compare1, Read1 (..), readsPrec1, Show1 (..), showsPrec1
  , Eq2 (..), eq2, Ord2 (..), compare2, Show2 (..), showsPrec2
  , readsData, readsUnaryWith, readsBinaryWith, showsUnaryWith, showsBinaryWith
  ) where

import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import Data.List (intersperse)
import Data.List.NonEmpty (NonEmpty (..))
import Data.Proxy (Proxy (..))

class Eq1 f where
  liftEq :: (a -> b -> Bool) -> f a -> f b -> Bool

class Eq1 f => Ord1 f where
  liftCompare :: (a -> b -> Ordering) -> f a -> f b -> Ordering

class Read1 f where
  liftReadsPrec :: (Int -> ReadS a) -> ReadS [a] -> Int -> ReadS (f a)
  liftReadList :: (Int -> ReadS a) -> ReadS [a] -> ReadS [f a]
  liftReadList one list = readsList (liftReadsPrec one list 0)

class Show1 f where
  liftShowsPrec :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> Int -> f a -> ShowS
  liftShowList :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> [f a] -> ShowS
  liftShowList one list = showsList (liftShowsPrec one list 0)

class Eq2 f where
  liftEq2 :: (a -> b -> Bool) -> (c -> d -> Bool) -> f a c -> f b d -> Bool

class Eq2 f => Ord2 f where
  liftCompare2 :: (a -> b -> Ordering) -> (c -> d -> Ordering) -> f a c -> f b d -> Ordering

class Show2 f where
  liftShowsPrec2 :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> (Int -> b -> ShowS) -> ([b] -> ShowS) -> Int -> f a b -> ShowS
  liftShowList2 :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> (Int -> b -> ShowS) -> ([b] -> ShowS) -> [f a b] -> ShowS
  liftShowList2 oneA listA oneB listB = showsList (liftShowsPrec2 oneA listA oneB listB 0)

eq1 :: (Eq1 f, Eq a) => f a -> f a -> Bool
eq1 = liftEq (==)

compare1 :: (Ord1 f, Ord a) => f a -> f a -> Ordering
compare1 = liftCompare compare

readsPrec1 :: (Read1 f, Read a) => Int -> ReadS (f a)
readsPrec1 = liftReadsPrec readsPrec readList

showsPrec1 :: (Show1 f, Show a) => Int -> f a -> ShowS
showsPrec1 = liftShowsPrec showsPrec showList

eq2 :: (Eq2 f, Eq a, Eq b) => f a b -> f a b -> Bool
eq2 = liftEq2 (==) (==)

compare2 :: (Ord2 f, Ord a, Ord b) => f a b -> f a b -> Ordering
compare2 = liftCompare2 compare compare

showsPrec2 :: (Show2 f, Show a, Show b) => Int -> f a b -> ShowS
showsPrec2 = liftShowsPrec2 showsPrec showList showsPrec showList

showsList :: (a -> ShowS) -> [a] -> ShowS
showsList one xs rest = '[' : foldr ($) (']' : rest) (intersperse (',' :) (map one xs))

readsList :: ReadS a -> ReadS [a]
readsList one = readParen False (\s -> [result | ("[", inside) <- lex s, result <- end inside ++ items inside])
  where
    end s = [([], rest) | ("]", rest) <- lex s]
    items s = [(x : xs, rest) | (x, after) <- one s, (xs, rest) <- end after ++ more after]
    more s = [result | (",", rest) <- lex s, result <- items rest]

readsData :: (String -> ReadS a) -> Int -> ReadS a
readsData fields precedence = readParen (precedence > 10) (concatMap (uncurry fields) . lex)

readsUnaryWith :: (Int -> ReadS a) -> String -> (a -> t) -> String -> ReadS t
readsUnaryWith field name build found s = [(build x, rest) | found == name, (x, rest) <- field 11 s]

readsBinaryWith :: (Int -> ReadS a) -> (Int -> ReadS b) -> String -> (a -> b -> t) -> String -> ReadS t
readsBinaryWith one other name build found s =
  [(partial y, rest) | (partial, after) <- readsUnaryWith one name build found s, (y, rest) <- other 11 after]

showsUnaryWith :: (Int -> a -> ShowS) -> String -> Int -> a -> ShowS
showsUnaryWith field name precedence x = showsFields name precedence [field 11 x]

showsBinaryWith :: (Int -> a -> ShowS) -> (Int -> b -> ShowS) -> String -> Int -> a -> b -> ShowS
showsBinaryWith one other name precedence x y = showsFields name precedence [one 11 x, other 11 y]

showsFields :: String -> Int -> [ShowS] -> ShowS
showsFields name precedence fields = showParen (precedence > 10) (\rest -> name ++ foldr (\f s -> ' ' : f s) rest fields)

instance Eq1 Maybe where
  liftEq same (Just x) (Just y) = same x y
  liftEq _ x y = null x == null y

instance Ord1 Maybe where
  liftCompare order (Just x) (Just y) = order x y
  liftCompare _ x y = compare (length x) (length y)

instance Read1 Maybe where
  liftReadsPrec one _ precedence s =
    readParen False (\t -> [(Nothing, rest) | ("Nothing", rest) <- lex t]) s
      ++ readsData (readsUnaryWith one "Just" Just) precedence s

instance Show1 Maybe where
  liftShowsPrec one _ precedence = maybe (showString "Nothing") (showsUnaryWith one "Just" precedence)

instance Eq1 [] where
  liftEq same (x : xs) (y : ys) = same x y && liftEq same xs ys
  liftEq _ xs ys = null xs == null ys

instance Ord1 [] where
  liftCompare order (x : xs) (y : ys) = order x y <> liftCompare order xs ys
  liftCompare _ xs ys = compare (not (null xs)) (not (null ys))

instance Read1 [] where
  liftReadsPrec _ list _ = list

instance Show1 [] where
  liftShowsPrec _ list _ = list

instance Eq1 NonEmpty where
  liftEq same (x :| xs) (y :| ys) = liftEq same (x : xs) (y : ys)

instance Ord1 NonEmpty where
  liftCompare order (x :| xs) (y :| ys) = liftCompare order (x : xs) (y : ys)

instance Show1 NonEmpty where
  liftShowsPrec one list precedence (x :| xs) = showParen (precedence > 5) (one 6 x . showString " :| " . list xs)

instance Eq1 Identity where
  liftEq same x y = same (runIdentity x) (runIdentity y)

instance Ord1 Identity where
  liftCompare order x y = order (runIdentity x) (runIdentity y)

instance Read1 Identity where
  liftReadsPrec one _ = readsData (readsUnaryWith one "Identity" Identity)

instance Show1 Identity where
  liftShowsPrec one _ precedence = showsUnaryWith one "Identity" precedence . runIdentity

instance Eq1 Proxy where
  liftEq _ _ _ = True

instance Ord1 Proxy where
  liftCompare _ _ _ = EQ

instance Show1 Proxy where
  liftShowsPrec _ _ = showsPrec

instance Eq2 (,) where
  liftEq2 sameA sameB (a, b) (c, d) = sameA a c && sameB b d

instance Ord2 (,) where
  liftCompare2 orderA orderB (a, b) (c, d) = orderA a c <> orderB b d

instance Show2 (,) where
  liftShowsPrec2 oneA _ oneB _ _ (a, b) = showParen True (oneA 0 a . showChar ',' . oneB 0 b)

instance Eq a => Eq1 ((,) a) where
  liftEq = liftEq2 (==)

instance Ord a => Ord1 ((,) a) where
  liftCompare = liftCompare2 compare

instance Show a => Show1 ((,) a) where
  liftShowsPrec = liftShowsPrec2 showsPrec showList

instance Eq2 Either where
  liftEq2 sameA sameB x y = either (\a -> either (sameA a) (const False) y) (\b -> either (const False) (sameB b) y) x

instance Ord2 Either where
  liftCompare2 orderA orderB x y = either (\a -> either (orderA a) (const LT) y) (\b -> either (const GT) (orderB b) y) x

instance Show2 Either where
  liftShowsPrec2 oneA _ oneB _ precedence = either (showsUnaryWith oneA "Left" precedence) (showsUnaryWith oneB "Right" precedence)

instance Eq a => Eq1 (Either a) where
  liftEq = liftEq2 (==)

instance Ord a => Ord1 (Either a) where
  liftCompare = liftCompare2 compare

instance Read a => Read1 (Either a) where
  liftReadsPrec one _ = readsData (readsUnaryWith readsPrec "Left" Left <> readsUnaryWith one "Right" Right)

instance Show a => Show1 (Either a) where
  liftShowsPrec = liftShowsPrec2 showsPrec showList

instance Eq2 Const where
  liftEq2 same _ x y = same (getConst x) (getConst y)

instance Ord2 Const where
  liftCompare2 order _ x y = order (getConst x) (getConst y)

instance Show2 Const where
  liftShowsPrec2 one _ _ _ precedence = showsUnaryWith one "Const" precedence . getConst

instance Eq a => Eq1 (Const a) where
  liftEq = liftEq2 (==)

instance Ord a => Ord1 (Const a) where
  liftCompare = liftCompare2 compare

instance Show a => Show1 (Const a) where
  liftShowsPrec = liftShowsPrec2 showsPrec showList
