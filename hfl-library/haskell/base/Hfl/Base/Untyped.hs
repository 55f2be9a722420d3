-- | The instances that untyped code runs with. Each looks at the values that it is given.
module Hfl.Base.Untyped (Untyped, showAny, showArgument) where

import Data.Char (isAlpha)
import Data.Ratio (denominator, numerator)
import Hfl.Base.Float (Float (..), narrow)
import Hfl.Base.Prim (primCoerce, primConAt, primConIndex)

-- | Any value at all.
data Untyped

data Shape = Whole Integer | Real Double | Letter Char | Built String [Untyped] | Opaque

foreign import prim "shapeOf" shapeIndex :: Untyped -> Int
foreign import prim "conName" conName :: Untyped -> String
foreign import prim "conFields" conFields :: Untyped -> [Untyped]
foreign import prim "conNumber" conNumber :: Untyped -> Int
foreign import prim "conSiblings" conSiblings :: Untyped -> Int

shape :: Untyped -> Shape
shape x = case shapeIndex x of
  0 -> Whole (primCoerce x)
  1 -> Real (primCoerce x)
  2 -> Letter (primCoerce x)
  3 -> Built (conName x) (conFields x)
  _ -> Opaque

whole :: Integer -> Untyped
whole = primCoerce

real :: Double -> Untyped
real = primCoerce

toReal :: Untyped -> Double
toReal x = case shape x of
  Whole n -> fromInteger n
  Real r -> r
  _ -> mismatch "a number" x

mismatch :: String -> Untyped -> a
mismatch wanted x = errorWithoutStackTrace ("expected " ++ wanted ++ ", but got " ++ take 60 (show x))

-- | Shows a value by its constructors, whether or not its type has an instance.
showAny :: a -> String
showAny x = show (primCoerce x :: Untyped)

-- | The same, in brackets where a function's argument would need them.
showArgument :: a -> String
showArgument x = showsPrec 11 (primCoerce x :: Untyped) ""

instance Show Untyped where
  showsPrec precedence x = case shape x of
    Whole n -> showsPrec precedence n
    -- A Float is held as a Double, whose many digits give it away.
    Real r | Float s <- narrow r, s == r, length (show r) > 14 -> showsPrec precedence (Float r)
    Real r -> showsPrec precedence r
    Letter c -> shows c
    Opaque -> showString "<function>"
    Built ":" (first : _) | Letter _ <- shape first -> shows (takeLetters x)
    Built ":" _ -> showChar '[' . showElements x
    Built name [] -> showString name
    Built ('(' : _) parts -> showParen True (foldr1 (\a b -> a . showChar ',' . b) (map shows parts))
    Built name@(initial : _) [left, right] | not (isAlpha initial) ->
      showParen (precedence > 9) (showsPrec 10 left . showString (" " ++ name ++ " ") . showsPrec 10 right)
    Built name parts ->
      showParen (precedence > 10) (foldl (\before part -> before . showChar ' ' . showsPrec 11 part) (showString name) parts)

takeLetters :: Untyped -> String
takeLetters list = case shape list of
  Built ":" [first, rest] | Letter c <- shape first -> c : takeLetters rest
  Built "[]" _ -> []
  _ -> mismatch "the rest of a string" list

showElements :: Untyped -> ShowS
showElements list = case shape list of
  Built ":" [first, rest] -> shows first . case shape rest of
    Built "[]" _ -> showChar ']'
    Built ":" _ -> showChar ',' . showElements rest
    _ -> showString "|" . shows rest . showChar ']'
  _ -> showChar ']'

instance Eq Untyped where
  x == y = compare x y == EQ

-- | Values of different kinds are unequal, in a fixed order.
instance Ord Untyped where
  compare x y = case (shape x, shape y) of
    (Whole a, Whole b) -> compare a b
    (Whole a, Real b) -> compare (fromInteger a) b
    (Real a, Whole b) -> compare a (fromInteger b)
    (Real a, Real b) -> compare a b
    (Letter a, Letter b) -> compare a b
    (Built _ as, Built _ bs) -> compare (conNumber x) (conNumber y) <> compare as bs
    (Opaque, Opaque) -> errorWithoutStackTrace "functions cannot be compared"
    _ -> compare (shapeIndex x) (shapeIndex y)

arithmetic :: (Integer -> Integer -> Integer) -> (Double -> Double -> Double) -> Untyped -> Untyped -> Untyped
arithmetic exact inexact x y = case (shape x, shape y) of
  (Whole a, Whole b) -> whole (exact a b)
  _ -> real (inexact (toReal x) (toReal y))

instance Num Untyped where
  (+) = arithmetic (+) (+)
  (-) = arithmetic (-) (-)
  (*) = arithmetic (*) (*)
  abs x = if x < 0 then negate x else x
  signum x = if x < 0 then -1 else if x > 0 then 1 else 0
  fromInteger = whole

instance Real Untyped where
  toRational x = case shape x of
    Whole n -> toRational n
    _ -> toRational (toReal x)

instance Integral Untyped where
  quotRem x y = case quotRem (toInteger x) (toInteger y) of (q, r) -> (whole q, whole r)
  divMod x y = case divMod (toInteger x) (toInteger y) of (q, r) -> (whole q, whole r)
  toInteger x = case shape x of
    Whole n -> n
    _ -> mismatch "a whole number" x

-- | Two whole numbers divide to a whole number, as programs written for HaskellFL expect.
instance Fractional Untyped where
  (/) = arithmetic div (/)
  recip x = real (recip (toReal x))
  fromRational r = real (fromInteger (numerator r) / fromInteger (denominator r))

instance RealFrac Untyped where
  properFraction x = case shape x of
    Whole n -> (fromInteger n, 0)
    _ -> case properFraction (toReal x) of (n, rest) -> (n, real rest)

viaReal :: (Double -> Double) -> Untyped -> Untyped
viaReal f x = real (f (toReal x))

instance Floating Untyped where
  pi = real pi
  x ** y = real (toReal x ** toReal y)
  exp = viaReal exp
  log = viaReal log
  sqrt = viaReal sqrt
  sin = viaReal sin
  cos = viaReal cos
  asin = viaReal asin
  acos = viaReal acos
  atan = viaReal atan
  sinh = viaReal sinh
  cosh = viaReal cosh
  asinh = viaReal asinh
  acosh = viaReal acosh
  atanh = viaReal atanh

instance Enum Untyped where
  succ = step 1
  pred = step (-1)
  toEnum = whole . toInteger
  fromEnum = fromInteger . position
  enumFrom x = enumerate x enumFrom enumFrom
  enumFromTo x y = enumerate x (`enumFromTo` position y) (`enumFromTo` toReal y)
  enumFromThen x y = enumerate x (`enumFromThen` position y) (`enumFromThen` toReal y)
  enumFromThenTo x y z =
    enumerate x (\from -> enumFromThenTo from (position y) (position z)) (\from -> enumFromThenTo from (toReal y) (toReal z))

-- | A value's place in its enumeration.
position :: Untyped -> Integer
position x = case shape x of
  Letter c -> toInteger (fromEnum c)
  Built _ [] -> toInteger (primConIndex x)
  _ -> truncate x

-- | The value at a place in the enumeration that another value belongs to.
sibling :: Untyped -> Integer -> Maybe Untyped
sibling x n = case shape x of
  Letter _ | n < 0 || n > toInteger (fromEnum (maxBound :: Char)) -> Nothing
           | otherwise -> Just (primCoerce (toEnum (fromInteger n) :: Char))
  Built _ _ | n < 0 || n >= toInteger (conSiblings x) -> Nothing
            | otherwise -> Just (primConAt x (fromInteger n))
  _ -> Just (whole n)

step :: Integer -> Untyped -> Untyped
step distance x = case shape x of
  Real r -> real (r + fromInteger distance)
  _ -> maybe (mismatch "a value with a neighbour" x) id (sibling x (position x + distance))

enumerate :: Untyped -> (Integer -> [Integer]) -> (Double -> [Double]) -> [Untyped]
enumerate x places reals = case shape x of
  Real r -> map real (reals r)
  _ -> foldr (\n rest -> maybe [] (: rest) (sibling x n)) [] (places (position x))
