-- | Enumerations.
module GHC.Enum (Bounded (..), Enum (..), boundedEnumFrom, boundedEnumFromThen) where

boundedEnumFrom :: (Enum a, Bounded a) => a -> [a]
boundedEnumFrom x = map toEnum [fromEnum x .. fromEnum (maxBound `asTypeOf` x)]

boundedEnumFromThen :: (Enum a, Bounded a) => a -> a -> [a]
boundedEnumFromThen x y = map toEnum [fromEnum x, fromEnum y .. fromEnum (limit `asTypeOf` x)]
  where
    limit = if fromEnum y >= fromEnum x then maxBound else minBound
