-- Metrics and invariants are checked, not believed.
module Claims where

{-@ up :: n:Int -> i:Int -> Int / [n - i] @-}
up :: Int -> Int -> Int
up n i = if i < n then up n (i + 1) else 0

{-@ wrong :: n:Int -> i:Int -> Int / [i] @-}
wrong :: Int -> Int -> Int
wrong n i = if i < n then wrong n (i + 1) else 0 -- fails

{-@ ackermann :: m:Nat -> n:Nat -> Nat / [m, n] @-}
ackermann :: Int -> Int -> Int
ackermann 0 n = n + 1
ackermann m 0 = ackermann (m - 1) 1
ackermann m n = ackermann (m - 1) (ackermann m (n - 1))

{-@ invariant {v:[a] | len v >= 0} @-}
{-@ invariant {v:Maybe a | isJust v} @-} -- fails
