{-# LANGUAGE NoImplicitPrelude #-}

-- | The Prelude's functions on lists, and the loops behind the list instances.
module Hfl.Base.List (module Hfl.Base.List) where

import Hfl.Base.Core
import Hfl.Base.Exception
import Hfl.Base.Num
import Hfl.Base.Ord

infixl 9 !!

emptyList :: String -> a
emptyList function = error ("Prelude." ++ function ++ ": empty list")

head :: [a] -> a
head (x : _) = x
head [] = emptyList "head"

tail :: [a] -> [a]
tail (_ : xs) = xs
tail [] = emptyList "tail"

last :: [a] -> a
last [] = emptyList "last"
last (first : others) = go first others
  where
    go x [] = x
    go _ (x : xs) = go x xs

init :: [a] -> [a]
init [] = emptyList "init"
init (first : others) = go first others
  where
    go _ [] = []
    go x (y : ys) = x : go y ys

(!!) :: [a] -> Int -> a
list !! index = if index < 0 then error "Prelude.!!: negative index" else go list index
  where
    go :: [a] -> Int -> a
    go [] !_ = error "Prelude.!!: index too large"
    go (x : xs) n = if n == 0 then x else go xs (n - 1)

filter :: (a -> Bool) -> [a] -> [a]
filter _ [] = []
filter keep (x : xs) = if keep x then x : filter keep xs else filter keep xs

reverse :: [a] -> [a]
reverse xs = reverseOnto [] xs

reverseOnto :: [a] -> [a] -> [a]
reverseOnto done [] = done
reverseOnto done (x : xs) = reverseOnto (x : done) xs

lookup :: Eq a => a -> [(a, b)] -> Maybe b
lookup _ [] = Nothing
lookup key ((k, v) : pairs) = if key == k then Just v else lookup key pairs

listFoldr :: (a -> b -> b) -> b -> [a] -> b
listFoldr _ z [] = z
listFoldr f z (x : xs) = f x (listFoldr f z xs)

listFoldl :: (b -> a -> b) -> b -> [a] -> b
listFoldl _ z [] = z
listFoldl f z (x : xs) = listFoldl f (f z x) xs

listFoldl' :: (b -> a -> b) -> b -> [a] -> b
listFoldl' _ !z [] = z
listFoldl' f !z (x : xs) = let !next = f z x in listFoldl' f next xs

-- | 'foldr1' over a first element and the others.
foldrFrom :: (a -> a -> a) -> a -> [a] -> a
foldrFrom _ x [] = x
foldrFrom f x (y : ys) = f x (foldrFrom f y ys)

listLength :: [a] -> Int
listLength list = go 0 list
  where
    go :: Int -> [a] -> Int
    go !n [] = n
    go !n (_ : xs) = go (n + 1) xs

listAny :: (a -> Bool) -> [a] -> Bool
listAny _ [] = False
listAny holds (x : xs) = holds x || listAny holds xs

listAll :: (a -> Bool) -> [a] -> Bool
listAll _ [] = True
listAll holds (x : xs) = holds x && listAll holds xs

listElem :: Eq a => a -> [a] -> Bool
listElem _ [] = False
listElem x (y : ys) = x == y || listElem x ys

-- These loops are overloaded, rather than folds, so that each is compiled for its element type.
sumFrom, productFrom :: Num a => a -> [a] -> a
sumFrom !total [] = total
sumFrom total (x : xs) = sumFrom (total + x) xs
productFrom !total [] = total
productFrom total (x : xs) = productFrom (total * x) xs

maximumFrom, minimumFrom :: Ord a => a -> [a] -> a
maximumFrom !best [] = best
maximumFrom best (x : xs) = maximumFrom (max best x) xs
minimumFrom !best [] = best
minimumFrom best (x : xs) = minimumFrom (min best x) xs

listConcat :: [[a]] -> [a]
listConcat [] = []
listConcat (first : others) = go first others
  where
    go [] rest = listConcat rest
    go (x : xs) rest = x : go xs rest

listConcatMap :: (a -> [b]) -> [a] -> [b]
listConcatMap _ [] = []
listConcatMap f (first : others) = case f first of
  [] -> listConcatMap f others
  y : ys -> y : go ys
  where
    go [] = listConcatMap f others
    go (y : ys) = y : go ys

scanl :: (b -> a -> b) -> b -> [a] -> [b]
scanl f z list = z : case list of
  [] -> []
  x : xs -> scanl f (f z x) xs

scanl1 :: (a -> a -> a) -> [a] -> [a]
scanl1 _ [] = []
scanl1 f (x : xs) = scanl f x xs

scanr :: (a -> b -> b) -> b -> [a] -> [b]
scanr _ z [] = [z]
scanr f z (x : xs) = let later = scanr f z xs in f x (head later) : later

scanr1 :: (a -> a -> a) -> [a] -> [a]
scanr1 _ [] = []
scanr1 _ [x] = [x]
scanr1 f (x : xs) = let later = scanr1 f xs in f x (head later) : later

iterate :: (a -> a) -> a -> [a]
iterate f x = x : iterate f (f x)

repeat :: a -> [a]
repeat x = let xs = x : xs in xs

replicate :: Int -> a -> [a]
replicate n x = if n <= 0 then [] else x : replicate (n - 1) x

cycle :: [a] -> [a]
cycle [] = emptyList "cycle"
cycle xs = let ring = xs ++ ring in ring

take :: Int -> [a] -> [a]
take n list
  | n <= 0 = []
  | otherwise = case list of
      [] -> []
      x : xs -> x : take (n - 1) xs

drop :: Int -> [a] -> [a]
drop n list
  | n <= 0 = list
  | otherwise = case list of
      [] -> []
      _ : xs -> drop (n - 1) xs

splitAt :: Int -> [a] -> ([a], [a])
splitAt n list
  | n <= 0 = ([], list)
  | otherwise = case list of
      [] -> ([], [])
      x : xs -> let later = splitAt (n - 1) xs in (x : fst later, snd later)

takeWhile :: (a -> Bool) -> [a] -> [a]
takeWhile _ [] = []
takeWhile keep (x : xs) = if keep x then x : takeWhile keep xs else []

dropWhile :: (a -> Bool) -> [a] -> [a]
dropWhile _ [] = []
dropWhile skip list@(x : xs) = if skip x then dropWhile skip xs else list

span :: (a -> Bool) -> [a] -> ([a], [a])
span _ [] = ([], [])
span keep list@(x : xs) = if keep x then let later = span keep xs in (x : fst later, snd later) else ([], list)

break :: (a -> Bool) -> [a] -> ([a], [a])
break _ [] = ([], [])
break stop list@(x : xs) = if stop x then ([], list) else let later = break stop xs in (x : fst later, snd later)

zip :: [a] -> [b] -> [(a, b)]
zip (x : xs) (y : ys) = (x, y) : zip xs ys
zip _ _ = []

zip3 :: [a] -> [b] -> [c] -> [(a, b, c)]
zip3 (x : xs) (y : ys) (z : zs) = (x, y, z) : zip3 xs ys zs
zip3 _ _ _ = []

zipWith :: (a -> b -> c) -> [a] -> [b] -> [c]
zipWith f (x : xs) (y : ys) = f x y : zipWith f xs ys
zipWith _ _ _ = []

zipWith3 :: (a -> b -> c -> d) -> [a] -> [b] -> [c] -> [d]
zipWith3 f (x : xs) (y : ys) (z : zs) = f x y z : zipWith3 f xs ys zs
zipWith3 _ _ _ _ = []

unzip :: [(a, b)] -> ([a], [b])
unzip [] = ([], [])
unzip ((x, y) : pairs) = let later = unzip pairs in (x : fst later, y : snd later)

unzip3 :: [(a, b, c)] -> ([a], [b], [c])
unzip3 [] = ([], [], [])
unzip3 ((x, y, z) : triples) = let (xs, ys, zs) = unzip3 triples in (x : xs, y : ys, z : zs)
