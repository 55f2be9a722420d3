module Polygon (area, perimeter, isConvex, bounds) where

type Point = (Double, Double)

edges :: [Point] -> [(Point, Point)]
edges points = zip points (drop 1 points ++ take 1 points)

area :: [Point] -> Double
area points = abs (sum (map cross (edges points))) / 2
  where cross ((x1, y1), (x2, y2)) = x1 * y2 - x2 * y1

perimeter :: [Point] -> Double
perimeter = sum . map (uncurry distance) . edges

distance :: Point -> Point -> Double
distance (x1, y1) (x2, y2) = sqrt (dx * dx + dy * dy)
  where
    dx = x2 - x1
    dy = y2 - y1

isConvex :: [Point] -> Bool
isConvex points = length points >= 3 && (all (>= 0) turns || all (<= 0) turns)
  where
    steps = [(x2 - x1, y2 - y1) | ((x1, y1), (x2, y2)) <- edges points]
    turns = [a * d - b * c | ((a, b), (c, d)) <- edges steps]

bounds :: [Point] -> (Point, Point)
bounds points = ((minimum xs, minimum ys), (maximum xs, maximum ys))
  where (xs, ys) = unzip points
