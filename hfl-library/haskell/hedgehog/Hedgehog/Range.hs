-- | The bounds of a generated number, which may grow with the size, and where it shrinks to.
module Hedgehog.Range (Size (..), Range, origin, bounds, lowerBound, upperBound, module Hedgehog.Range) where

import Hfl.Hedgehog.Gen

singleton :: a -> Range a
singleton x = constant x x

constant :: a -> a -> Range a
constant x = constantFrom x x

constantFrom :: a -> a -> a -> Range a
constantFrom start x y = Range start (const (x, y))

constantBounded :: (Bounded a, Num a) => Range a
constantBounded = constantFrom 0 minBound maxBound

linear, exponential :: Integral a => a -> a -> Range a
linear x = linearFrom x x
exponential x = exponentialFrom x x

linearFrom, exponentialFrom :: Integral a => a -> a -> a -> Range a
linearFrom = growing (\part -> wholly (\distance -> truncate (fromInteger (distance + signum distance) * part * 0.99)))
exponentialFrom = growing (\part -> if part == 1 then const id else wholly (round . steeply (fromRational part :: Double) . fromInteger))

linearBounded, exponentialBounded :: (Bounded a, Integral a) => Range a
linearBounded = linearFrom 0 minBound maxBound
exponentialBounded = exponentialFrom 0 minBound maxBound

linearFrac :: (Fractional a, Ord a) => a -> a -> Range a
linearFrac x = linearFracFrom x x

linearFracFrom :: (Fractional a, Ord a) => a -> a -> a -> Range a
linearFracFrom = growing (\part start end -> start + (end - start) * fromRational part)

exponentialFloat :: (Floating a, Ord a) => a -> a -> Range a
exponentialFloat x = exponentialFloatFrom x x

exponentialFloatFrom :: (Floating a, Ord a) => a -> a -> a -> Range a
exponentialFloatFrom = growing (\part start end -> start + steeply (fromRational part) (end - start))
