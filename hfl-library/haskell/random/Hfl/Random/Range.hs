-- | Unbiased numbers in a range, from random bits.
module Hfl.Random.Range (Draw, mapDraw, byMask, byProduct, anyInteger, unitDouble, unitFloat) where

import Data.Bits
import Hfl.Random.Generator

type Draw g a = g -> (a, g)

mapDraw :: (a -> b) -> Draw g a -> Draw g b
mapDraw f draw g = case draw g of (x, g') -> let !y = f x in (y, g')

-- | Moves a draw from zero up to a width into a range, whose ends may come in either order.
inRange :: Integral a => (Integer -> Draw g Integer) -> (a, a) -> Draw g a
inRange upTo (a, b) = mapDraw (\offset -> fromInteger (low + offset)) (upTo (toInteger (max a b) - low))
  where low = toInteger (min a b)

-- | Keeps as many bits of a word as the range needs, and draws again while they are too large.
byMask :: (Integral a, Integral word) => Draw g word -> (a, a) -> Draw g a
byMask word = inRange (masked word)

masked :: Integral word => Draw g word -> Integer -> Draw g Integer
masked _ 0 = (,) 0
masked word width = draw
  where
    !mask = ones 1
    ones !n = if n >= width then n else ones (2 * n + 1)
    draw g = case word g of
      (bits, g') -> let !x = toInteger bits .&. mask in if x > width then draw g' else (x, g')

-- | Lemire's method: the high half of a product, unless the low half falls among the biased few.
byProduct :: (Integral a, RandomGen g) => (a, a) -> Draw g a
byProduct = inRange (scaled 4294967296 (mapDraw toInteger genWord32))

scaled :: Integer -> Draw g Integer -> Integer -> Draw g Integer
scaled radix digit width = draw
  where
    count = width + 1
    biased = radix `rem` count
    draw g = case digit g of
      (x, g') -> case (x * count) `quotRem` radix of
        (high, low) -> if low < biased then draw g' else (high, g')

anyInteger :: RandomGen g => (Integer, Integer) -> Draw g Integer
anyInteger = inRange upTo
  where
    word = 18446744073709551616
    upTo width
      | width < word = masked genWord64 width
      | otherwise = let n = length (takeWhile (> 0) (iterate (`quot` word) (width + 1))) in scaled (word ^ n) (digits n 0) width
    digits :: RandomGen g => Int -> Integer -> Draw g Integer
    digits 0 value g = (value, g)
    digits n value g = case genWord64 g of (bits, g') -> digits (n - 1) (value * word + toInteger bits) g'

unitDouble :: RandomGen g => Draw g Double
unitDouble = mapDraw (\bits -> fromIntegral bits / 18446744073709551615) genWord64

unitFloat :: RandomGen g => Draw g Float
unitFloat = mapDraw (\bits -> fromIntegral bits / 4294967295) genWord32
