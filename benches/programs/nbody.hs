-- | Records of Doubles: planets under gravity.
module Main (main) where

import Data.List (foldl', tails)
import Text.Printf (printf)

data Vector = Vector {x :: !Double, y :: !Double, z :: !Double}

data Body = Body {name :: String, mass :: Double, position :: !Vector, velocity :: !Vector}

plus, minus :: Vector -> Vector -> Vector
plus a b = Vector (x a + x b) (y a + y b) (z a + z b)
minus a b = plus a (scale (-1) b)

scale :: Double -> Vector -> Vector
scale k a = Vector (k * x a) (k * y a) (k * z a)

norm :: Vector -> Double
norm a = sqrt (x a * x a + y a * y a + z a * z a)

pull :: Body -> Body -> Vector
pull body other = scale (mass other / (distance * distance * distance)) offset
  where
    offset = position other `minus` position body
    distance = norm offset

step :: Double -> [Body] -> [Body]
step dt bodies = map move bodies
  where
    move body = body {velocity = faster, position = position body `plus` scale dt faster}
      where
        force =
          foldl' plus (Vector 0 0 0) [pull body other | other <- bodies, name other /= name body]
        faster = velocity body `plus` scale dt force

energy :: [Body] -> Double
energy bodies =
  sum [mass b * norm (velocity b) ^ 2 / 2 | b <- bodies]
    - sum [potential a b | a : later <- tails bodies, b <- later]
  where
    potential a b = mass a * mass b / norm (position a `minus` position b)

simulate :: Int -> [Body] -> [Body]
simulate 0 bodies = bodies
simulate n bodies = foldr seq (simulate (n - 1) (step 0.01 bodies)) bodies

main :: IO ()
main = printf "%.8f %.8f\n" (energy system) (energy (simulate 16000 system))
  where
    system =
      Body "sun" 1 (Vector 0 0 0) (Vector 0 0 0) : zipWith planet ["a", "b", "c", "d"] [1, 2, 4, 7]
    planet label r = Body label 0.0001 (Vector r 0 0.01) (Vector 0 (1 / sqrt r) 0)
