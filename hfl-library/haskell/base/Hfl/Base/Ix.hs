{-# LANGUAGE NoImplicitPrelude #-}

-- | Types that index arrays.
module Hfl.Base.Ix (Ix (..), indexError) where

import Hfl.Base.Core
import Hfl.Base.Enum
import Hfl.Base.Exception
import Hfl.Base.Num
import Hfl.Base.Ord
import Hfl.Base.Show
import Hfl.Base.Word

class Ord a => Ix a where
  range :: (a, a) -> [a]
  index, unsafeIndex :: (a, a) -> a -> Int
  inRange :: (a, a) -> a -> Bool
  rangeSize :: (a, a) -> Int
  index bounds i = if inRange bounds i then unsafeIndex bounds i else error "Error in array index"
  unsafeIndex bounds i = index bounds i
  rangeSize bounds@(_, high) = if inRange bounds high then unsafeIndex bounds high + 1 else 0

indexError :: Show a => String -> (a, a) -> a -> b
indexError typeName bounds i =
  error ("Ix{" ++ typeName ++ "}.index: Index (" ++ show i ++ ") out of range (" ++ show bounds ++ ")")

instance Ix Int where
  range (low, high) = enumFromTo low high
  unsafeIndex (low, _) i = i - low
  inRange (low, high) i = low <= i && i <= high
  index bounds i = if inRange bounds i then unsafeIndex bounds i else indexError "Int" bounds i

instance Ix Integer where
  range (low, high) = enumFromTo low high
  unsafeIndex (low, _) i = fromInteger (i - low)
  inRange (low, high) i = low <= i && i <= high
  index bounds i = if inRange bounds i then unsafeIndex bounds i else indexError "Integer" bounds i

instance Ix Word where
  range (low, high) = enumFromTo low high
  unsafeIndex (low, _) i = fromEnum (i - low)
  inRange (low, high) i = low <= i && i <= high

instance Ix Char where
  range (low, high) = enumFromTo low high
  unsafeIndex (low, _) i = fromEnum i - fromEnum low
  inRange (low, high) i = low <= i && i <= high
  index bounds i = if inRange bounds i then unsafeIndex bounds i else indexError "Char" bounds i

instance Ix Bool where
  range (low, high) = enumFromTo low high
  unsafeIndex (low, _) i = fromEnum i - fromEnum low
  inRange (low, high) i = low <= i && i <= high
  index bounds i = if inRange bounds i then unsafeIndex bounds i else indexError "Bool" bounds i

instance Ix Ordering where
  range (low, high) = enumFromTo low high
  unsafeIndex (low, _) i = fromEnum i - fromEnum low
  inRange (low, high) i = low <= i && i <= high
  index bounds i = if inRange bounds i then unsafeIndex bounds i else indexError "Ordering" bounds i

instance Ix () where
  range (low, high) = enumFromTo low high
  unsafeIndex (low, _) i = fromEnum i - fromEnum low
  inRange (low, high) i = low <= i && i <= high
  index bounds i = if inRange bounds i then unsafeIndex bounds i else indexError "()" bounds i

instance (Ix a, Ix b) => Ix (a, b) where
  range ((a0, b0), (a1, b1)) = [(a, b) | a <- range (a0, a1), b <- range (b0, b1)]
  unsafeIndex ((a0, b0), (a1, b1)) (a, b) = unsafeIndex (a0, a1) a * rangeSize (b0, b1) + unsafeIndex (b0, b1) b
  inRange ((a0, b0), (a1, b1)) (a, b) = inRange (a0, a1) a && inRange (b0, b1) b

instance (Ix a, Ix b, Ix c) => Ix (a, b, c) where
  range ((a0, b0, c0), (a1, b1, c1)) = [(a, b, c) | (a, b) <- range ((a0, b0), (a1, b1)), c <- range (c0, c1)]
  unsafeIndex ((a0, b0, c0), (a1, b1, c1)) (a, b, c) =
    unsafeIndex ((a0, b0), (a1, b1)) (a, b) * rangeSize (c0, c1) + unsafeIndex (c0, c1) c
  inRange ((a0, b0, c0), (a1, b1, c1)) (a, b, c) = inRange (a0, a1) a && inRange (b0, b1) b && inRange (c0, c1) c
