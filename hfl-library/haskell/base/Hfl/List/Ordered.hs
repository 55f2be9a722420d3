-- | Sorting, and lists used as sets.
module Hfl.List.Ordered (module Hfl.List.Ordered) where

import Hfl.Base.Ord (isStructural)
import Hfl.Base.Prim (primSortByFirst)

infix 5 \\

sort :: forall a. Ord a => [a] -> [a]
sort xs = if isStructural @a && isLong xs then sortOn id xs else sortBy compare xs

sortOn :: forall a b. Ord b => (a -> b) -> [a] -> [a]
sortOn key xs
  | isStructural @b, isLong keyed, Just sorted <- length keyed `seq` primSortByFirst keyed = sorted
  | otherwise = map snd (sortBy (\(a, _) (b, _) -> compare a b) keyed)
  where
    keyed = [(k, x) | x <- xs, let !k = key x]

-- | Whether a list is worth sorting natively. Sorting it evaluates all its elements either way.
isLong :: [a] -> Bool
isLong (_ : _ : _ : _ : _) = True
isLong _ = False

-- | A stable merge sort that starts from the runs already in order. The first element takes linear time.
sortBy :: (a -> a -> Ordering) -> [a] -> [a]
sortBy order list = mergeAll (runs list)
  where
    runs (x : y : rest) = case order x y of
      GT -> falling y [x] rest
      _ -> rising y [x] rest
    runs short = [short]

    falling x before (y : rest) | GT <- order x y = falling y (x : before) rest
    falling x before rest = (x : before) : runs rest

    rising x before rest = case rest of
      y : later | notAfter (order x y) -> rising y (x : before) later
      _ -> let !run = reverse (x : before) in run : runs rest

    mergeAll [sorted] = sorted
    mergeAll several = mergeAll (mergePairs several)

    mergePairs (xs : ys : others) = let !merged = merge xs ys in merged : mergePairs others
    mergePairs others = others

    merge [] ys = ys
    merge xs@(x : xs') ys = case ys of
      [] -> xs
      y : ys' -> case order x y of
        GT -> y : merge xs ys'
        _ -> x : merge xs' ys

notAfter :: Ordering -> Bool
notAfter GT = False
notAfter _ = True

insert :: Ord a => a -> [a] -> [a]
insert x xs = insertBy compare x xs

insertBy :: (a -> a -> Ordering) -> a -> [a] -> [a]
insertBy order x (y : ys) | GT <- order x y = y : insertBy order x ys
insertBy _ x ys = x : ys

nub :: Eq a => [a] -> [a]
nub xs = nubBy (==) xs

nubBy :: (a -> a -> Bool) -> [a] -> [a]
nubBy same list = go [] list
  where
    go _ [] = []
    go kept (x : xs) = if repeats x kept then go kept xs else x : go (x : kept) xs
    repeats _ [] = False
    repeats x (earlier : others) = same earlier x || repeats x others

delete :: Eq a => a -> [a] -> [a]
delete x xs = deleteBy (==) x xs

deleteBy :: (a -> a -> Bool) -> a -> [a] -> [a]
deleteBy _ _ [] = []
deleteBy same x (y : ys) = if same x y then ys else y : deleteBy same x ys

(\\) :: Eq a => [a] -> [a] -> [a]
xs \\ ys = deleteFirstsBy (==) xs ys

deleteFirstsBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
deleteFirstsBy _ xs [] = xs
deleteFirstsBy same xs (y : ys) = deleteFirstsBy same (deleteBy same y xs) ys

union :: Eq a => [a] -> [a] -> [a]
union xs ys = unionBy (==) xs ys

unionBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
unionBy same xs ys = xs ++ deleteFirstsBy same (nubBy same ys) xs

intersect :: Eq a => [a] -> [a] -> [a]
intersect xs ys = intersectBy (==) xs ys

intersectBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
intersectBy same xs ys = if null xs || null ys then [] else filter (\x -> any (same x) ys) xs
