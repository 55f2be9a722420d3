-- | Functions on lists.
module Data.List
  ( (++), head, last, tail, init, uncons, singleton, null, length
  , map, reverse, intersperse, intercalate, transpose, subsequences, permutations
  , foldl, foldl', foldl1, foldl1', foldr, foldr1, concat, concatMap, and, or, any, all
  , sum, product, maximum, minimum, maximumBy, minimumBy
  , scanl, scanl', scanl1, scanr, scanr1, mapAccumL, mapAccumR, iterate, iterate', repeat, replicate, cycle, unfoldr
  , take, drop, splitAt, takeWhile, dropWhile, dropWhileEnd, span, break, stripPrefix, group, groupBy, inits, tails
  , isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf, elem, notElem, lookup, find, filter, partition
  , (!!), elemIndex, elemIndices, findIndex, findIndices
  , zip, zip3, zipWith, zipWith3, unzip, unzip3, lines, words, unlines, unwords
  , sort, sortOn, sortBy, insert, insertBy, nub, nubBy, delete, deleteBy, (\\), deleteFirstsBy
  , union, unionBy, intersect, intersectBy
  , module Hfl.List.Generic
  , module Hfl.List.Zip
  , (!?), unsnoc
  ) where

import Data.Maybe (listToMaybe)
import Data.Traversable (mapAccumL, mapAccumR)
import Hfl.Base.Foldable (find, foldl', maximumBy, minimumBy)
import Hfl.Base.List (emptyList)
import Hfl.List.Generic
import Hfl.List.Ordered
import Hfl.List.Zip

uncons :: [a] -> Maybe (a, [a])
uncons [] = Nothing
uncons (x : xs) = Just (x, xs)

singleton :: a -> [a]
singleton x = [x]

intersperse :: a -> [a] -> [a]
intersperse _ [] = []
intersperse separator (first : others) = first : go others
  where
    go [] = []
    go (x : xs) = separator : x : go xs

intercalate :: [a] -> [[a]] -> [a]
intercalate separator lists = concat (intersperse separator lists)

transpose :: [[a]] -> [[a]]
transpose [] = []
transpose ([] : rows) = transpose rows
transpose ((x : xs) : rows) = (x : [y | y : _ <- rows]) : transpose (xs : [ys | _ : ys <- rows])

subsequences :: [a] -> [[a]]
subsequences list = [] : nonEmpty list
  where
    nonEmpty [] = []
    nonEmpty (x : xs) = [x] : withAndWithout x (nonEmpty xs)
    withAndWithout _ [] = []
    withAndWithout x (chosen : others) = chosen : (x : chosen) : withAndWithout x others

-- | Gives every order of the first @n@ elements before it looks at the next.
permutations :: [a] -> [[a]]
permutations list = list : moving [] list
  where
    moving _ [] = []
    moving before (x : after) = foldr (placements []) (moving (x : before) after) (permutations before)
      where
        -- Puts x in front of each element in turn.
        placements _ [] others = others
        placements passed pending@(y : ys) others =
          foldl (flip (:)) (x : pending ++ after) passed : placements (y : passed) ys others

foldl1' :: (a -> a -> a) -> [a] -> a
foldl1' _ [] = emptyList "foldl1'"
foldl1' f (x : xs) = foldl' f x xs

scanl' :: (b -> a -> b) -> b -> [a] -> [b]
scanl' f !z list = z : case list of
  [] -> []
  x : xs -> scanl' f (f z x) xs

iterate' :: (a -> a) -> a -> [a]
iterate' f x = let !next = f x in x : iterate' f next

unfoldr :: (b -> Maybe (a, b)) -> b -> [a]
unfoldr step seed = case step seed of
  Just (x, next) -> x : unfoldr step next
  Nothing -> []

dropWhileEnd :: (a -> Bool) -> [a] -> [a]
dropWhileEnd _ [] = []
dropWhileEnd skip (x : xs) = let rest = dropWhileEnd skip xs in if skip x && null rest then [] else x : rest

stripPrefix :: Eq a => [a] -> [a] -> Maybe [a]
stripPrefix [] list = Just list
stripPrefix (x : xs) (y : ys) | x == y = stripPrefix xs ys
stripPrefix _ _ = Nothing

group :: Eq a => [a] -> [[a]]
group xs = groupBy (==) xs

groupBy :: (a -> a -> Bool) -> [a] -> [[a]]
groupBy _ [] = []
groupBy same (x : xs) = let split = span (same x) xs in (x : fst split) : groupBy same (snd split)

inits :: [a] -> [[a]]
inits list = [] : go 1 list
  where
    go !_ [] = []
    go n (_ : xs) = take n list : go (n + 1) xs

tails :: [a] -> [[a]]
tails list = list : case list of
  [] -> []
  _ : xs -> tails xs

isPrefixOf :: Eq a => [a] -> [a] -> Bool
isPrefixOf [] _ = True
isPrefixOf _ [] = False
isPrefixOf (x : xs) (y : ys) = x == y && isPrefixOf xs ys

isSuffixOf :: Eq a => [a] -> [a] -> Bool
isSuffixOf suffix list = lead suffix list
  where
    -- One cursor runs the suffix's length ahead, so the other stops that far from the end.
    lead [] ahead = suffix == trail ahead list
    lead (_ : xs) (_ : ahead) = lead xs ahead
    lead _ [] = False
    trail (_ : ahead) (_ : behind) = trail ahead behind
    trail _ behind = behind

isInfixOf :: Eq a => [a] -> [a] -> Bool
isInfixOf part list = isPrefixOf part list || case list of
  [] -> False
  _ : xs -> isInfixOf part xs

isSubsequenceOf :: Eq a => [a] -> [a] -> Bool
isSubsequenceOf [] _ = True
isSubsequenceOf _ [] = False
isSubsequenceOf wanted@(x : xs) (y : ys) = isSubsequenceOf (if x == y then xs else wanted) ys

partition :: (a -> Bool) -> [a] -> ([a], [a])
partition _ [] = ([], [])
partition keep (x : xs) = if keep x then (x : fst later, snd later) else (fst later, x : snd later)
  where
    later = partition keep xs

elemIndex :: Eq a => a -> [a] -> Maybe Int
elemIndex x xs = findIndex (x ==) xs

elemIndices :: Eq a => a -> [a] -> [Int]
elemIndices x xs = findIndices (x ==) xs

findIndex :: (a -> Bool) -> [a] -> Maybe Int
findIndex wanted xs = listToMaybe (findIndices wanted xs)

findIndices :: (a -> Bool) -> [a] -> [Int]
findIndices wanted list = go 0 list
  where
    go !_ [] = []
    go n (x : xs) = if wanted x then n : go (n + 1) xs else go (n + 1) xs

infixl 9 !?

(!?) :: [a] -> Int -> Maybe a
xs !? n = if n < 0 then Nothing else listToMaybe (drop n xs)

unsnoc :: [a] -> Maybe ([a], a)
unsnoc xs = if null xs then Nothing else Just (init xs, last xs)
