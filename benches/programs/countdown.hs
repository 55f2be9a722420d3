-- | Search over expression trees: which arithmetic on some numbers reaches a target.
module Main (main) where

import Data.List (permutations, subsequences)

data Op = Add | Sub | Mul | Div deriving (Show, Enum, Bounded)

data Expr = Number Int | Apply Op Expr Expr deriving (Show)

apply :: Op -> Int -> Int -> Maybe Int
apply Add x y | x <= y = Just (x + y)
apply Sub x y | x > y = Just (x - y)
apply Mul x y | x /= 1 && x <= y = Just (x * y)
apply Div x y | y /= 1 && x `mod` y == 0 = Just (x `div` y)
apply _ _ _ = Nothing

results :: [Int] -> [(Expr, Int)]
results [] = []
results [n] = [(Number n, n)]
results ns =
  [ (Apply op l r, value)
    | i <- [1 .. length ns - 1],
      let (front, back) = splitAt i ns,
      (l, x) <- results front,
      (r, y) <- results back,
      op <- [minBound .. maxBound],
      Just value <- [apply op x y]
  ]

solutions :: [Int] -> Int -> [Expr]
solutions ns target =
  [e | order <- concatMap permutations (subsequences ns), (e, n) <- results order, n == target]

main :: IO ()
main = print [length (solutions [1, 3, 7, 10, 25] target) | target <- [101 .. 140]]
