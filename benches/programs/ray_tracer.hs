-- | Doubles behind a Num instance, records and Maybe: shading a scene of spheres.
module Main (main) where

import Data.List (minimumBy)
import Data.Maybe (mapMaybe)
import Data.Ord (comparing)

data V3 = V3 Double Double Double

instance Num V3 where
  V3 a b c + V3 d e f = V3 (a + d) (b + e) (c + f)
  V3 a b c - V3 d e f = V3 (a - d) (b - e) (c - f)
  V3 a b c * V3 d e f = V3 (a * d) (b * e) (c * f)
  abs (V3 a b c) = V3 (abs a) (abs b) (abs c)
  signum (V3 a b c) = V3 (signum a) (signum b) (signum c)
  fromInteger = splat . fromInteger

data Ray = Ray {origin :: V3, direction :: V3}

data Sphere = Sphere {centre :: V3, radius :: Double, shine :: Double}

splat :: Double -> V3
splat k = V3 k k k

dot :: V3 -> V3 -> Double
dot u v = let V3 a b c = u * v in a + b + c

unit :: V3 -> V3
unit v = v * splat (1 / sqrt (dot v v))

hit :: Ray -> Sphere -> Maybe (Double, Sphere)
hit ray sphere
  | discriminant < 0 || distance < 1e-6 = Nothing
  | otherwise = Just (distance, sphere)
  where
    toCentre = centre sphere - origin ray
    along = dot toCentre (direction ray)
    discriminant = along * along - dot toCentre toCentre + radius sphere * radius sphere
    distance = along - sqrt discriminant

scene :: [Sphere]
scene =
  Sphere (V3 0 (-101) 5) 100 0.2 : [Sphere (V3 k 0 (5 + abs k)) 0.8 0.5 | k <- [-3, -1.5 .. 3]]

brightness :: Int -> Ray -> Double
brightness 0 _ = 0
brightness bounces ray = case mapMaybe (hit ray) scene of
  [] -> 0.1
  hits ->
    let (distance, sphere) = minimumBy (comparing fst) hits
        point = origin ray + splat distance * direction ray
        normal = unit (point - centre sphere)
        light = unit (V3 1 2 (-1))
        lit = null (mapMaybe (hit (Ray point light)) scene)
        mirrored = direction ray - 2 * splat (dot (direction ray) normal) * normal
     in (if lit then max 0 (dot normal light) else 0)
          + shine sphere * brightness (bounces - 1) (Ray point mirrored)

main :: IO ()
main = print (sum [pixel column row | column <- [0 .. size - 1], row <- [0 .. size - 1]])
  where
    size = 190 :: Int
    coordinate i = fromIntegral i / fromIntegral size - 0.5
    pixel column row =
      round (255 * brightness 3 (Ray 0 (unit (V3 (coordinate column) (coordinate row) 1)))) :: Int
