-- | 'Eq', 'Ord', 'Read' and 'Show' for type constructors of one or two parameters.
module Data.Functor.Classes
  ( Eq1 (..), eq1, Ord1 (..), compare1, Read1 (..), readsPrec1, Show1 (..), showsPrec1
  , Eq2 (..), eq2, Ord2 (..), compare2, Show2 (..), showsPrec2
  , readsData, readsUnaryWith, readsBinaryWith, showsUnaryWith, showsBinaryWith
  , readPrec1, Read2 (..), readsPrec2, readPrec2, liftReadListDefault, liftReadListPrecDefault
  , liftReadList2Default, liftReadListPrec2Default, readData, readUnaryWith, readBinaryWith
  ) where

import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import Data.List (intersperse)
import Data.List.NonEmpty (NonEmpty (..))
import Data.Proxy (Proxy (..))
import GHC.Read qualified as Read
import Hfl.Base.Read (readListWith)
import Text.Read

class Eq1 f where
  liftEq :: (a -> b -> Bool) -> f a -> f b -> Bool

class Eq1 f => Ord1 f where
  liftCompare :: (a -> b -> Ordering) -> f a -> f b -> Ordering

class Read1 f where
  liftReadsPrec :: (Int -> ReadS a) -> ReadS [a] -> Int -> ReadS (f a)
  liftReadList :: (Int -> ReadS a) -> ReadS [a] -> ReadS [f a]
  liftReadPrec :: ReadPrec a -> ReadPrec [a] -> ReadPrec (f a)
  liftReadListPrec :: ReadPrec a -> ReadPrec [a] -> ReadPrec [f a]
  liftReadsPrec one many = readPrec_to_S (asPrec liftReadPrec one many)
  liftReadList one many = readListWith (liftReadsPrec one many 0)
  liftReadPrec one many = readS_to_Prec (asReadS liftReadsPrec one many)
  liftReadListPrec one many = readS_to_Prec (const (asReadS liftReadList one many))

class Read2 f where
  liftReadsPrec2 :: (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> Int -> ReadS (f a b)
  liftReadList2 :: (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> ReadS [f a b]
  liftReadPrec2 :: ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec (f a b)
  liftReadListPrec2 :: ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec [f a b]
  liftReadsPrec2 oneA manyA oneB manyB = readPrec_to_S (asPrec (asPrec liftReadPrec2 oneA manyA) oneB manyB)
  liftReadList2 oneA manyA oneB manyB = readListWith (liftReadsPrec2 oneA manyA oneB manyB 0)
  liftReadPrec2 oneA manyA oneB manyB = readS_to_Prec (asReadS (asReadS liftReadsPrec2 oneA manyA) oneB manyB)
  liftReadListPrec2 oneA manyA oneB manyB = readS_to_Prec (const (asReadS (asReadS liftReadList2 oneA manyA) oneB manyB))

-- | These two hand on the readers of a value and of a list of values, in the other style.
asPrec :: (ReadPrec a -> ReadPrec [a] -> r) -> (Int -> ReadS a) -> ReadS [a] -> r
asPrec use one many = use (readS_to_Prec one) (readS_to_Prec (const many))

asReadS :: ((Int -> ReadS a) -> ReadS [a] -> r) -> ReadPrec a -> ReadPrec [a] -> r
asReadS use one many = use (readPrec_to_S one) (readPrec_to_S many 0)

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

readPrec1 :: (Read1 f, Read a) => ReadPrec (f a)
readPrec1 = liftReadPrec readPrec readListPrec

readsPrec2 :: (Read2 f, Read a, Read b) => Int -> ReadS (f a b)
readsPrec2 = liftReadsPrec2 readsPrec readList readsPrec readList

readPrec2 :: (Read2 f, Read a, Read b) => ReadPrec (f a b)
readPrec2 = liftReadPrec2 readPrec readListPrec readPrec readListPrec

liftReadListDefault :: Read1 f => (Int -> ReadS a) -> ReadS [a] -> ReadS [f a]
liftReadListDefault one many = readPrec_to_S (asPrec liftReadListPrec one many) 0

liftReadListPrecDefault :: Read1 f => ReadPrec a -> ReadPrec [a] -> ReadPrec [f a]
liftReadListPrecDefault one = Read.list . liftReadPrec one

liftReadList2Default :: Read2 f => (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> ReadS [f a b]
liftReadList2Default oneA manyA oneB manyB = readPrec_to_S (asPrec (asPrec liftReadListPrec2 oneA manyA) oneB manyB) 0

liftReadListPrec2Default :: Read2 f => ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec [f a b]
liftReadListPrec2Default oneA manyA oneB = Read.list . liftReadPrec2 oneA manyA oneB

readData :: ReadPrec a -> ReadPrec a
readData = parens . prec 10

readUnaryWith :: ReadPrec a -> String -> (a -> t) -> ReadPrec t
readUnaryWith field name build = build <$ Read.expectP (Ident name) <*> step field

readBinaryWith :: ReadPrec a -> ReadPrec b -> String -> (a -> b -> t) -> ReadPrec t
readBinaryWith one other name build = readUnaryWith one name build <*> step other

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

instance Read1 NonEmpty where
  liftReadPrec one many = parens (prec 5 ((:|) <$> step one <* Read.expectP (Symbol ":|") <*> step many))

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

instance Read2 (,) where
  liftReadPrec2 oneA _ oneB _ = parens ((,) <$ mark "(" <*> reset oneA <* mark "," <*> reset oneB <* mark ")")
    where
      mark = Read.expectP . Punc

instance Read a => Read1 ((,) a) where
  liftReadPrec = liftReadPrec2 readPrec readListPrec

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

instance Read2 Either where
  liftReadsPrec2 oneA _ oneB _ = readsData (readsUnaryWith oneA "Left" Left <> readsUnaryWith oneB "Right" Right)

instance Read a => Read1 (Either a) where
  liftReadsPrec = liftReadsPrec2 readsPrec readList

instance Show a => Show1 (Either a) where
  liftShowsPrec = liftShowsPrec2 showsPrec showList

instance Eq2 Const where
  liftEq2 same _ x y = same (getConst x) (getConst y)

instance Ord2 Const where
  liftCompare2 order _ x y = order (getConst x) (getConst y)

instance Read2 Const where
  liftReadsPrec2 one _ _ _ = readsData (readsUnaryWith one "Const" Const)

instance Read a => Read1 (Const a) where
  liftReadsPrec = liftReadsPrec2 readsPrec readList

instance Show2 Const where
  liftShowsPrec2 one _ _ _ precedence = showsUnaryWith one "Const" precedence . getConst

instance Eq a => Eq1 (Const a) where
  liftEq = liftEq2 (==)

instance Ord a => Ord1 (Const a) where
  liftCompare = liftCompare2 compare

instance Show a => Show1 (Const a) where
  liftShowsPrec = liftShowsPrec2 showsPrec showList
