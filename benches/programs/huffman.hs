-- | A polymorphic heap and code tree: compressing a text and getting it back.
module Main (main) where

import Data.List (group, sort)
import Data.Maybe (fromJust)

data Heap k a = Empty | Heap k a (Heap k a) (Heap k a)

data Code a = Symbol a | Fork (Code a) (Code a)

data Bit = Zero | One deriving (Eq)

merge :: Ord k => Heap k a -> Heap k a -> Heap k a
merge Empty h = h
merge h Empty = h
merge a@(Heap k x l r) b@(Heap k' _ _ _)
  | k <= k' = Heap k x (merge r b) l
  | otherwise = merge b a

push :: Ord k => k -> a -> Heap k a -> Heap k a
push k x = merge (Heap k x Empty Empty)

buildCode :: Ord a => [a] -> Code a
buildCode xs =
  combine (foldr (\run -> push (length run) (Symbol (head run))) Empty (group (sort xs)))
  where
    combine Empty = error "nothing to encode"
    combine (Heap weight code l r) = case merge l r of
      Empty -> code
      Heap weight' code' l' r' -> combine (push (weight + weight') (Fork code code') (merge l' r'))

table :: Code a -> [(a, [Bit])]
table (Symbol x) = [(x, [])]
table (Fork l r) =
  [(x, Zero : bits) | (x, bits) <- table l] ++ [(x, One : bits) | (x, bits) <- table r]

encode :: Eq a => Code a -> [a] -> [Bit]
encode code = concatMap (\x -> fromJust (lookup x codes))
  where
    codes = table code

decode :: Code a -> [Bit] -> [a]
decode code = walk code
  where
    walk (Symbol x) bits = x : walk code bits
    walk _ [] = []
    walk (Fork l r) (bit : bits) = walk (if bit == Zero then l else r) bits

main :: IO ()
main = do
  let text =
        take 1200000 (cycle "a wizard's job is to vex chumps quickly in fog, and then to rest. ")
      code = buildCode (take 5000 text)
      bits = encode code text
  print (length bits, decode code bits == text)
