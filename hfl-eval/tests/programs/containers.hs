import Control.Exception
import Data.Containers.ListUtils
import Data.Foldable
import qualified Data.IntMap as IntMap
import qualified Data.IntMap.Strict as StrictIntMap
import qualified Data.IntSet as IntSet
import qualified Data.Map as Map
import qualified Data.Map.Strict as Strict
import Data.Ord (Down (..))
import qualified Data.Set as Set

data Card = Joker | Card Rank Double deriving (Eq, Ord, Show)
data Rank = Low | High deriving (Eq, Ord, Show)
data Backwards = Backwards (Down Int) deriving (Eq, Ord, Show)
data Rose = Rose [Rose] deriving (Eq, Ord, Show)
newtype Nest = Nest [Nest] deriving (Eq, Ord, Show)

attempt x = try (evaluate x) >>= putStrLn . either (\(ErrorCall problem) -> problem) (const "fine")

noise seed = [x `div` 65536 `mod` 200 | x <- tail (iterate (\x -> (x * 1103515245 + 12345) `mod` 2147483648) seed)] :: [Int]

-- Every way to reshape two maps, summed up by validity and a checksum.
reshape (seed, n, n') = (all Map.valid results, foldl' (\h x -> (h * 31 + x) `mod` 1000003) 0 (concatMap entries results))
  where
    a = Map.fromList (zip (take n (noise seed)) [0 ..])
    b = Map.fromListWith (-) (zip (take n' (noise (seed + 1))) [0 ..])
    key = head (noise (seed + 2))
    entries m = Map.size m : concat [[k, x] | (k, x) <- Map.toList m]
    results =
      [Map.union a b, Map.unionWith (-) a b, a Map.\\ b, Map.intersectionWith (-) a b, Map.filter even a]
        ++ [foldr Map.delete a (Map.keys b), Map.take key a, Map.drop (key `div` 4) a, Map.deleteMax a]
        ++ [fst (Map.split key a), snd (Map.split key a), Map.mapKeysWith (-) (`div` 3) a, Map.fromList (Map.toList a)]
        ++ [foldr (Strict.alter (maybe (Just 0) (const Nothing))) a (Map.keys b), Map.dropWhileAntitone (< key) b]
        ++ [Map.fromList (concatMap (\near -> toList (near key a)) [Map.lookupLT, Map.lookupLE, Map.lookupGT, Map.lookupGE])]

-- Keys that are evaluated beforehand, and keys that are not, are ordered as `compare` has it.
ordered keys = print (Set.toList (Set.fromList keys)) >> print (Set.toList (Set.fromList (reverse keys)))

main = do
  ordered [Card High 1, Joker, Card Low 2, Card High (-1), Card Low 2]
  ordered (map (Backwards . Down) [2, 3, 1])
  ordered [(Rose [Rose []], Nest []), (Rose [], Nest [Nest []]), (Rose [], Nest [])]
  ordered [Right (2 ^ 70), Left "b", Right 1, Left "ab", Right (-2 ^ 70)]
  print (Set.size (Set.fromList [cycle "b", 'a' : undefined, cycle "c"]))
  print (Set.size (Set.fromList [replicate 1000 'a' ++ end | end <- ["b", "a", "b", ""]]))
  let checks = map reshape [(seed, n, n') | seed <- [1, 5], n <- [0, 1, 7, 300], n' <- [0, 2, 40, 150]]
  print (all fst checks, sum (map snd checks))
  let m = Map.fromList (zip [3, 1, 2, 1] ["c", "x", "b", "a"])
  print (Just m, m Map.!? 4, Map.elemAt 1 m, Map.lookupIndex 3 m, Map.minViewWithKey m, Map.toDescList m)
  print (Map.foldr (++) "" m, Map.foldl (++) "" m, Map.foldrWithKey' (\k _ ks -> k : ks) [] m, fold m)
  print (Map.mapAccumRWithKey (\s k x -> (s + k, (s, x))) 0 m, Map.partition (> "a") m)
  print (Map.fromAscListWith (++) [(1, "a"), (1, "b"), (2, "c")], Map.insertLookupWithKey (const (++)) 1 "z" m)
  print (Map.alterF (\old -> [Nothing, fmap ('!' :) old]) 2 m, read (show m) == m, Map.isSubmapOf (Map.take 2 m) m)
  Map.traverseWithKey (curry print) m
  let s = Set.fromList "banana"
  print (Set.powerSet s, Set.cartesianProduct s (Set.fromList [1, 0]), Set.splitMember 'b' s, Set.maxView s)
  print (Set.disjointUnion s s, Set.map (== 'a') s, compare s (Set.deleteMin s), Map.keysSet m)
  let im = IntMap.fromListWith (+) [(-5, 1), (3, 2), (-5, 4)]
  print (im, sum im, IntMap.keysSet im, IntMap.updateLookupWithKey (\_ -> Just . succ) 3 im, IntMap.findMin im)
  print (IntSet.partition even (IntSet.unions [IntSet.fromList [4, -1], IntSet.singleton 2]), take 3 (nubOrd (cycle "abac")))
  mapM_ attempt [Map.insertWith undefined 1 "" m, Map.map undefined m, Strict.insertWith const 1 (error "strict") m]
  mapM_ attempt [Strict.map (const "") (undefined <$ m), Strict.unionWith (error "combined") m m]
  mapM_ attempt [m Map.! 9, snd (Map.findMin Map.empty), Set.findMax Set.empty, Set.elemAt 5 (Set.map pure s)]
  mapM_ attempt [im IntMap.! 0, sum (StrictIntMap.adjust (error "adjusted") 3 im), IntSet.findMin IntSet.empty]
