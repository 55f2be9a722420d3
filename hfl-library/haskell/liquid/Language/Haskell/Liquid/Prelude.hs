-- | Assertions and assumptions for programs with refinement types.
module Language.Haskell.Liquid.Prelude
  ( liquidAssert, liquidAssertB, liquidAssume, liquidAssumeB, liquidError, unsafeError, crash
  , choose, force, safeZipWith, isEven, isOdd, (==>)
  , plus, minus, times, eq, neq, leq, geq, lt, gt
  ) where

infixr 8 ==>

-- | The second argument. The first must be proved, and a run checks it too.
liquidAssert :: Bool -> a -> a
liquidAssert True value = value
liquidAssert False _ = errorWithoutStackTrace "liquidAssert: the assertion is false"

liquidAssertB :: Bool -> Bool
liquidAssertB claim = liquidAssert claim True

-- | The second argument. The first is taken on trust.
liquidAssume :: Bool -> a -> a
liquidAssume _ value = value

liquidAssumeB :: (a -> Bool) -> a -> a
liquidAssumeB holds value
  | holds value = value
  | otherwise = errorWithoutStackTrace "liquidAssumeB: the assumption is false"

-- | A crash that must be proved unreachable.
liquidError :: String -> a
liquidError = errorWithoutStackTrace

-- | A crash that need not be.
unsafeError :: String -> a
unsafeError = errorWithoutStackTrace

crash :: Bool -> a
crash _ = errorWithoutStackTrace "crash"

-- | A number of which a proof may assume nothing. A run takes the argument.
choose :: Int -> Int
choose n = n

force :: Bool
force = True

safeZipWith :: (a -> b -> c) -> [a] -> [b] -> [c]
safeZipWith f (x : xs) (y : ys) = f x y : safeZipWith f xs ys
safeZipWith _ [] [] = []
safeZipWith _ _ _ = errorWithoutStackTrace "safeZipWith: the lengths differ"

isEven, isOdd :: Int -> Bool
isEven = even
isOdd = odd

(==>) :: Bool -> Bool -> Bool
premise ==> conclusion = not premise || conclusion

plus, minus, times :: Int -> Int -> Int
plus = (+)
minus = (-)
times = (*)

eq, neq, leq, geq, lt, gt :: Int -> Int -> Bool
eq = (==)
neq = (/=)
leq = (<=)
geq = (>=)
lt = (<)
gt = (>)
