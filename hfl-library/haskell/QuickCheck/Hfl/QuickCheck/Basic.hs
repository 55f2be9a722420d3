-- | Generators and shrinkers for numbers, characters and lists, from which instances are made.
module Hfl.QuickCheck.Basic
  ( arbitrarySizedIntegral, arbitrarySizedNatural, arbitrarySizedFractional, arbitrarySizedBoundedIntegral
  , arbitraryBoundedIntegral, arbitraryBoundedRandom, arbitraryBoundedEnum
  , arbitraryASCIIChar, arbitraryUnicodeChar, arbitraryPrintableChar
  , shrinkNothing, shrinkList, shrinkMapBy, shrinkIntegral, shrinkRealFrac, shrinkDecimal
  ) where

import Data.Char (GeneralCategory (..), generalCategory, isPrint)
import Data.List (nub)
import Hfl.QuickCheck.Gen
import Hfl.Random.Values (Random)

arbitrarySizedIntegral, arbitrarySizedNatural :: Integral a => Gen a
arbitrarySizedIntegral = sized (\size -> fromIntegral <$> chooseInt (negate size, size))
arbitrarySizedNatural = sized (\size -> fromIntegral <$> chooseInt (0, size))

arbitrarySizedFractional :: Fractional a => Gen a
arbitrarySizedFractional = sized $ \size -> do
  denominator <- chooseInt (1, 999999999999)
  numerator <- chooseInt (negate size * denominator, size * denominator)
  return (fromIntegral numerator / fromIntegral denominator)

-- | Small numbers first: the number of bits grows with the size, to all of them at size 80, or sooner in a narrow type.
arbitrarySizedBoundedIntegral :: forall a. (Bounded a, Integral a) => Gen a
arbitrarySizedBoundedIntegral = sized $ \size ->
  let reach = 2 ^ (min 80 size * max 40 bits `div` 80)
  in fromInteger <$> chooseInteger (max low (negate reach), min high reach)
  where
    low = toInteger (minBound :: a)
    high = toInteger (maxBound :: a)
    bits = length (takeWhile (> 0) (iterate (`quot` 2) high))

arbitraryBoundedIntegral :: (Bounded a, Integral a) => Gen a
arbitraryBoundedIntegral = chooseBoundedIntegral (minBound, maxBound)

arbitraryBoundedRandom :: (Bounded a, Random a) => Gen a
arbitraryBoundedRandom = choose (minBound, maxBound)

arbitraryBoundedEnum :: (Bounded a, Enum a) => Gen a
arbitraryBoundedEnum = chooseEnum (minBound, maxBound)

arbitraryASCIIChar, arbitraryUnicodeChar, arbitraryPrintableChar :: Gen Char
arbitraryASCIIChar = chooseEnum ('\0', '\127')
arbitraryUnicodeChar = arbitraryBoundedEnum `suchThat` \c -> generalCategory c `notElem` [Surrogate, NotAssigned]
arbitraryPrintableChar = frequency [(3, arbitraryASCIIChar), (1, arbitraryUnicodeChar)] `suchThat` isPrint

shrinkNothing :: a -> [a]
shrinkNothing _ = []

-- | Leaves out ever shorter runs of elements, then shrinks each element in turn.
shrinkList :: (a -> [a]) -> [a] -> [[a]]
shrinkList shrinkElement xs = concatMap without (halves count) ++ inPlace xs
  where
    count = length xs
    without run = [take start xs ++ drop (start + run) xs | start <- [0, run .. count - run]]
    inPlace [] = []
    inPlace (y : ys) = map (: ys) (shrinkElement y) ++ map (y :) (inPlace ys)

halves :: Integral a => a -> [a]
halves = takeWhile (/= 0) . iterate (`quot` 2)

shrinkMapBy :: (a -> b) -> (b -> a) -> (a -> [a]) -> b -> [b]
shrinkMapBy to from shrinker = map to . shrinker . from

-- | The positive twin of a negative number, then 0, then ever closer to the number.
shrinkIntegral :: Integral a => a -> [a]
shrinkIntegral n = [negate n | n < 0, negate n > 0] ++ map (n -) (halves n)

shrinkRealFrac :: RealFrac a => a -> [a]
shrinkRealFrac x
  | x /= x || (x /= 0 && x + x == x) = [0, 1]
  | otherwise = [negate x | x < 0] ++ filter (\y -> abs y < abs x) (map fromInteger (shrinkIntegral whole ++ [whole]))
  where whole = truncate x

-- | As 'shrinkRealFrac', and then to fewer decimal places.
shrinkDecimal :: RealFrac a => a -> [a]
shrinkDecimal x = nub (shrinkRealFrac x ++ filter (\y -> abs y < abs x) [cut (10 ^ places) | x + x /= x, places <- [1 .. 6 :: Int]])
  where cut unit = fromInteger (truncate (x * unit)) / unit
