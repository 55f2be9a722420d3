-- | Hints for parallel evaluation. There is one core, so a spark is never taken up.
module Control.Parallel (par, pseq) where

infixr 0 `par`, `pseq`

par, pseq :: a -> b -> b
par _ y = y
pseq = seq
