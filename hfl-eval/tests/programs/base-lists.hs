import Control.Exception
import Data.Char
import Data.Either
import Data.Function
import Data.List
import Data.Maybe
import Data.Ord

-- | Prints as much of a value as there is, then the first line of its exception.
see :: Show a => a -> IO ()
see x = mapM_ putChar (show x ++ "\n") `catch` \(SomeException e) -> putStrLn ("! " ++ head (lines (show e)))

-- | Finite, partial and undefined lists.
samples :: [[Int]]
samples = [[], [2], [3, 1, 2, 2, 5, 1], undefined, 1 : undefined, 1 : 2 : 2 : undefined, [1, undefined, 2]]

one :: Show b => String -> ([Int] -> b) -> IO ()
one name f = putStrLn name >> mapM_ (see . f) samples

two :: Show b => String -> ([Int] -> [Int] -> b) -> IO ()
two name f = putStrLn name >> sequence_ [see (f a b) | a <- few, b <- few]
  where
    few = [[], [1, 2], [3, 1, 2, 2], undefined, 1 : undefined]

main :: IO ()
main = do
  one "head" head
  one "last" last
  one "tail" tail
  one "init" init
  one "uncons" uncons
  one "null" null
  one "length" length
  one "reverse" reverse
  one "intersperse" (intersperse 0)
  one "subsequences" subsequences
  one "permutations" permutations
  one "foldl" (foldl (-) 0)
  one "foldl'" (foldl' (-) 0)
  one "foldl1" (foldl1 (-))
  one "foldl1'" (foldl1' (-))
  one "foldr1" (foldr1 (-))
  one "foldr1" (foldr1 const)
  one "foldr" (foldr (:) [])
  one "sum" sum
  one "product" product
  one "maximum" maximum
  one "minimum" minimum
  one "maximumBy" (maximumBy (comparing even))
  one "minimumBy" (minimumBy (comparing even))
  one "scanl" (scanl (+) 0)
  one "scanl'" (scanl' (+) 0)
  one "scanl1" (scanl1 (+))
  one "scanr" (scanr const 0)
  one "scanr1" (scanr1 const)
  one "mapAccumL" (mapAccumL (\s x -> (s + x, s)) 0)
  one "mapAccumR" (mapAccumR (\s x -> (s + x, s)) 0)
  one "snd" (snd . mapAccumL (\s x -> (s + x, s)) 0)
  one "snd" (snd . mapAccumR (\s x -> (s + x, x)) 0)
  one "take" (take 7 . cycle)
  one "take" (take 0)
  one "take" (take 1)
  one "drop" (drop 2)
  one "splitAt" (splitAt 0)
  one "splitAt" (splitAt 1)
  one "splitAt" (splitAt 2)
  one "takeWhile" (takeWhile odd)
  one "dropWhile" (dropWhile odd)
  one "dropWhileEnd" (dropWhileEnd odd)
  one "span" (span odd)
  one "break" (break even)
  one "group" group
  one "groupBy" (groupBy (<))
  one "inits" inits
  one "tails" tails
  one "elem" (elem 2)
  one "notElem" (notElem 1)
  one "find" (find even)
  one "filter" (filter odd)
  one "partition" (partition odd)
  one "flip" (flip (!!) 1)
  one "flip" (flip (!!) (-1))
  one "elemIndex" (elemIndex 2)
  one "elemIndices" (elemIndices 2)
  one "findIndex" (findIndex odd)
  one "findIndices" (findIndices odd)
  one "sort" sort
  one "sortOn" (sortOn negate)
  one "sortBy" (sortBy (compare `on` even))
  one "insert" (insert 2)
  one "nub" nub
  one "nubBy" (nubBy (<))
  one "delete" (delete 2)
  one "deleteBy" (deleteBy (<) 1)
  one "any" (any even)
  one "all" (all odd)
  one "concatMap" (concatMap (`replicate` 0))
  one "unzip" (unzip . map (\x -> (x, -x)))
  one "unzip3" (unzip3 . map (\x -> (x, x, x)))
  one "transpose" (transpose . map (enumFromTo 1))
  one "intercalate" (intercalate [0] . map (enumFromTo 1))
  one "genericLength" genericLength
  one "genericTake" (genericTake 1)
  one "genericDrop" (genericDrop 1)
  one "genericSplitAt" (genericSplitAt 1)
  one "flip" (flip genericIndex 1)
  one "flip" (flip genericIndex (-1))
  one "lookup" (lookup 2 . flip zip "abc")
  one "mapMaybe" (mapMaybe (\x -> if odd x then Just x else Nothing))
  one "listToMaybe" listToMaybe
  one "partitionEithers" (partitionEithers . map (\x -> if odd x then Left x else Right x))
  one "lines" (lines . map (" a\n \n\n" !!))
  one "words" (words . map (" a b\t\n" !!))
  one "unwords" (unwords . map show)
  one "unlines" (unlines . map show)
  two "++" (++)
  two "zip" zip
  two "zipWith" (zipWith (+))
  two "==" (==)
  two "compare" compare
  two "stripPrefix" stripPrefix
  two "isPrefixOf" isPrefixOf
  two "isSuffixOf" isSuffixOf
  two "isInfixOf" isInfixOf
  two "isSubsequenceOf" isSubsequenceOf
  two "\\\\" (\\)
  two "union" union
  two "intersect" intersect
  two "unionBy" (unionBy (<))
  two "intersectBy" (intersectBy (<))
  two "deleteFirstsBy" (deleteFirstsBy (<))
  two "*>" (*>)
  see (map (take 5) (take 30 (permutations [1 :: Int ..])))
  see (take 9 (subsequences [1 :: Int ..]), take 3 (map (take 3) (transpose (repeat [1 :: Int ..]))))
  see (take 5 (unfoldr (\n -> Just (n, n * 2)) 1), take 3 (iterate' (+ 1) 0), genericReplicate 2 'x')
  see (zip4 "ab" "cd" "ef" "g", unzip5 [(1, 2, 3, 4, 5)], zipWith7 (,,,,,,) "a" "b" "c" "d" "e" "f" "g")
  see (sortOn (`mod` 5) [n * 37 `mod` 41 | n <- [1 .. 41]], sortOn Down "haskell", map toUpper "abc")
  see (fromJust (Nothing :: Maybe ()))
