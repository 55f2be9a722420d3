module Annotations where

import qualified Data.Set as Set

{-@ type Between Lo Hi = {v:Int | Lo <= v && v <= Hi} @-}
{-@ predicate Longer Xs N = len Xs > N @-}

{-@ digit, notDigit :: Between 0 9 @-}
digit, notDigit :: Int
digit = 7
notDigit = 10 -- fails

{-@ second :: {xs:[a] | Longer xs 1} -> a @-}
second :: [a] -> a
second (_ : x : _) = x

{-@ data Span = Span { from :: Int, to :: {v:Int | from <= v} } @-}
data Span = Span { from :: Int, to :: Int }

{-@ width :: Span -> Nat @-}
width :: Span -> Int
width s = to s - from s

grow, shrink :: Span -> Span
grow s = s { to = to s + 1 }
shrink s = s { to = to s - 1 } -- fails

data Tree a = Tip | Fork (Tree a) a (Tree a)

{-@ measure members @-}
members :: Ord a => Tree a -> Set.Set a
members Tip = Set.empty
members (Fork l x r) = Set.insert x (members l `Set.union` members r)

{-@ mirror, prune :: t:Tree a -> {v:Tree a | members v == members t} @-}
mirror, prune :: Tree a -> Tree a
mirror Tip = Tip
mirror (Fork l x r) = Fork (mirror r) x (mirror l)
prune Tip = Tip
prune (Fork l x _) = Fork l x Tip -- fails

{-@ inline twice @-}
twice :: Int -> Int
twice n = n + n

{-@ doubled :: n:_ -> {v:_ | v == twice n} @-}
doubled :: Int -> Int
doubled n = 2 * n

{-@ positives, negatives :: [Int] -> [Pos] @-}
positives, negatives :: [Int] -> [Int]
positives xs = [x | x <- xs, x > 0] ++ map ((+ 1) . abs) xs
negatives xs = map negate (positives xs) -- fails

{-@ assume oracle :: Int -> Pos @-}
oracle :: Int -> Int
oracle n = n

{-@ later :: Int -> Pos @-}
later :: Int -> Int
later = undefined

trusting :: Int -> Int
trusting n = n `div` oracle n `div` later n
