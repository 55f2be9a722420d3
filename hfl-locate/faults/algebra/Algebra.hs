module Algebra (Expr (..), derive, simplify, render) where

data Expr = X | N Int | Add Expr Expr | Mul Expr Expr | Pow Expr Int deriving (Eq, Show)

derive :: Expr -> Expr
derive X = N 1
derive (N _) = N 0
derive (Add a b) = Add (derive a) (derive b)
derive (Mul a b) = Add (Mul (derive a) b) (Mul a (derive b))
derive (Pow a n) = Mul (Mul (N n) (Pow a (n - 1))) (derive a)

simplify :: Expr -> Expr
simplify (Add a b) = plus (simplify a) (simplify b)
simplify (Mul a b) = times (simplify a) (simplify b)
simplify (Pow a 1) = simplify a
simplify (Pow a n) = Pow (simplify a) n
simplify e = e

plus, times :: Expr -> Expr -> Expr
plus (N a) (N b) = N (a + b)
plus (N 0) e = e
plus e (N 0) = e
plus a b = Add a b
times (N a) (N b) = N (a * b)
times (N 0) _ = N 0
times _ (N 0) = N 0
times (N 1) e = e
times e (N 1) = e
times a b = Mul a b

render :: Expr -> String
render = go 0
  where
    go :: Int -> Expr -> String
    go _ X = "x"
    go _ (N n) = show n
    go level (Add a b) = bracket (level > 0) (go 0 a ++ " + " ++ go 0 b)
    go level (Mul a b) = bracket (level > 1) (go 1 a ++ "*" ++ go 1 b)
    go _ (Pow a n) = go 2 a ++ "^" ++ show n
    bracket needed text = if needed then "(" ++ text ++ ")" else text
