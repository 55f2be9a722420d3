{-# LANGUAGE AllowAmbiguousTypes, NoImplicitPrelude #-}

-- | Equality and order.
module Hfl.Base.Ord (Eq (..), Ord (..), structuralParts, thenCompare) where

import Hfl.Base.Core

infix 4 ==, /=, <, <=, >, >=
infixr 6 `thenCompare`
infix 3 `thenLess`

class Eq a where
  (==), (/=) :: a -> a -> Bool
  x == y = not (x /= y)
  x /= y = not (x == y)

class Eq a => Ord a where
  compare :: a -> a -> Ordering
  (<), (<=), (>), (>=) :: a -> a -> Bool
  max, min :: a -> a -> a
  compare x y = if x == y then EQ else if x <= y then LT else GT
  x < y = case compare x y of { LT -> True; _ -> False }
  x <= y = if ordersByLess @a then not (y < x) else case compare x y of { GT -> False; _ -> True }
  x > y = if ordersByLess @a then y < x else case compare x y of { GT -> True; _ -> False }
  x >= y = if ordersByLess @a then not (x < y) else case compare x y of { LT -> False; _ -> True }
  max x y = if x <= y then y else x
  min x y = if x <= y then x else y

  -- | Whether the other operators are made from '<', as in derived instances.
  ordersByLess :: Bool
  ordersByLess = False

  -- | Whether 'compare' is the derived order all the way down, which natives can then apply.
  isStructural :: Bool
  isStructural = structuralWithin @a 7

  -- | The same, looking only so deep into the type, which may be recursive.
  structuralWithin :: Int -> Bool
  structuralWithin _ = False

-- | 'structuralWithin' for a type, from that of each of its fields.
structuralParts :: [Int -> Bool] -> Int -> Bool
structuralParts [] _ = True
structuralParts (part : parts) depth =
  primLess (0 :: Int) depth && part (primIntSub depth 1) && structuralParts parts depth

-- | The second verdict breaks a tie in the first.
thenCompare :: Ordering -> Ordering -> Ordering
thenCompare first second = case first of { EQ -> second; _ -> first }

thenLess :: Ordering -> Bool -> Bool
thenLess first second = case first of { LT -> True; EQ -> second; GT -> False }

-- | Compares what the VM can. A NaN on either side gives 'GT'.
compareScalars :: a -> a -> Ordering
compareScalars x y = if primLess x y then LT else if primEqual x y then EQ else GT

instance Eq Int where
  x == y = primEqual x y
  x /= y = not (primEqual x y)

instance Ord Int where
  compare x y = compareScalars x y
  x < y = primLess x y
  x <= y = primLessEqual x y
  (>) !x y = primLess y x
  (>=) !x y = primLessEqual y x
  max x y = if primLessEqual x y then y else x
  min x y = if primLessEqual x y then x else y
  structuralWithin _ = True

instance Eq Integer where
  x == y = primEqual x y
  x /= y = not (primEqual x y)

instance Ord Integer where
  compare x y = compareScalars x y
  x < y = primLess x y
  x <= y = primLessEqual x y
  (>) !x y = primLess y x
  (>=) !x y = primLessEqual y x
  max x y = if primLessEqual x y then y else x
  min x y = if primLessEqual x y then x else y
  structuralWithin _ = True

instance Eq Char where
  x == y = primEqual x y
  x /= y = not (primEqual x y)

instance Ord Char where
  compare x y = compareScalars x y
  x < y = primLess x y
  x <= y = primLessEqual x y
  (>) !x y = primLess y x
  (>=) !x y = primLessEqual y x
  max x y = if primLessEqual x y then y else x
  min x y = if primLessEqual x y then x else y
  structuralWithin _ = True

instance Eq Double where
  x == y = primEqual x y
  x /= y = not (primEqual x y)

instance Ord Double where
  compare x y = compareScalars x y
  x < y = primLess x y
  x <= y = primLessEqual x y
  (>) !x y = primLess y x
  (>=) !x y = primLessEqual y x
  max x y = if primLessEqual x y then y else x
  min x y = if primLessEqual x y then x else y
  structuralWithin _ = True

instance Eq () where
  () == () = True

instance Ord () where
  compare () () = EQ
  structuralWithin _ = True

instance Eq Bool where
  x == y = if x then y else not y
  x /= y = if x then not y else y

instance Ord Bool where
  compare x y = compareScalars (primConIndex x) (primConIndex y)
  structuralWithin _ = True

instance Eq Ordering where
  x == y = primEqual (primConIndex x) (primConIndex y)
  x /= y = not (primEqual (primConIndex x) (primConIndex y))

instance Ord Ordering where
  compare x y = compareScalars (primConIndex x) (primConIndex y)
  structuralWithin _ = True

instance Eq a => Eq [a] where
  [] == ys = case ys of { [] -> True; _ -> False }
  (x : xs) == ys = case ys of
    [] -> False
    y : rest -> x == y && xs == rest

instance Ord a => Ord [a] where
  compare [] ys = case ys of { [] -> EQ; _ -> LT }
  compare (x : xs) ys = case ys of
    [] -> GT
    y : rest -> compare x y `thenCompare` compare xs rest
  structuralWithin = structuralParts [structuralWithin @a]

instance Eq a => Eq (NonEmpty a) where
  (x :| xs) == (y :| ys) = x == y && xs == ys

instance Ord a => Ord (NonEmpty a) where
  compare (x :| xs) (y :| ys) = compare x y `thenCompare` compare xs ys

instance Eq a => Eq (Maybe a) where
  Nothing == Nothing = True
  Just x == Just y = x == y
  _ == _ = False

instance Ord a => Ord (Maybe a) where
  compare Nothing Nothing = EQ
  compare Nothing (Just _) = LT
  compare (Just _) Nothing = GT
  compare (Just x) (Just y) = compare x y
  Just x < Just y = x < y
  x < y = primLess (primConIndex x) (primConIndex y)
  ordersByLess = True
  structuralWithin = structuralParts [structuralWithin @a]

instance (Eq a, Eq b) => Eq (Either a b) where
  Left x == Left y = x == y
  Right x == Right y = x == y
  _ == _ = False

instance (Ord a, Ord b) => Ord (Either a b) where
  compare (Left x) (Left y) = compare x y
  compare (Left _) (Right _) = LT
  compare (Right _) (Left _) = GT
  compare (Right x) (Right y) = compare x y
  Left x < Left y = x < y
  Right x < Right y = x < y
  x < y = primLess (primConIndex x) (primConIndex y)
  ordersByLess = True
  structuralWithin = structuralParts [structuralWithin @a, structuralWithin @b]

instance (Eq a, Eq b) => Eq (a, b) where
  (a, b) == (a', b') = a == a' && b == b'

instance (Ord a, Ord b) => Ord (a, b) where
  compare (a, b) (a', b') = compare a a' `thenCompare` compare b b'
  (a, b) < (a', b') = compare a a' `thenLess` b < b'
  ordersByLess = True
  structuralWithin = structuralParts [structuralWithin @a, structuralWithin @b]

instance (Eq a, Eq b, Eq c) => Eq (a, b, c) where
  (a, b, c) == (a', b', c') = a == a' && b == b' && c == c'

instance (Ord a, Ord b, Ord c) => Ord (a, b, c) where
  compare (a, b, c) (a', b', c') = compare a a' `thenCompare` compare b b' `thenCompare` compare c c'
  (a, b, c) < (a', b', c') = compare a a' `thenCompare` compare b b' `thenLess` c < c'
  ordersByLess = True
  structuralWithin = structuralParts [structuralWithin @a, structuralWithin @b, structuralWithin @c]
