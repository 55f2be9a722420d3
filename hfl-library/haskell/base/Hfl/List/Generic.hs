-- | List functions that count in any kind of number.
module Hfl.List.Generic (module Hfl.List.Generic) where

genericLength :: Num n => [a] -> n
genericLength [] = 0
genericLength (_ : xs) = 1 + genericLength xs

genericTake :: Integral n => n -> [a] -> [a]
genericTake n list
  | n > 0, x : xs <- list = x : genericTake (n - 1) xs
  | otherwise = []

genericDrop :: Integral n => n -> [a] -> [a]
genericDrop n list
  | n > 0, _ : xs <- list = genericDrop (n - 1) xs
  | otherwise = list

genericSplitAt :: Integral n => n -> [a] -> ([a], [a])
genericSplitAt n list
  | n > 0, x : xs <- list = let later = genericSplitAt (n - 1) xs in (x : fst later, snd later)
  | otherwise = ([], list)

genericIndex :: Integral n => [a] -> n -> a
genericIndex [] _ = error "List.genericIndex: index too large."
genericIndex (x : xs) n
  | n == 0 = x
  | n > 0 = genericIndex xs (n - 1)
  | otherwise = error "List.genericIndex: negative argument."

genericReplicate :: Integral n => n -> a -> [a]
genericReplicate n x = genericTake n (repeat x)
