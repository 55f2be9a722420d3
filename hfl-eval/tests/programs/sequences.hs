import Data.Foldable
import Data.Graph
import Data.List (sort)
import Data.Sequence (Seq, (<|), (><), (|>))
import qualified Data.Sequence as Seq
import Data.Tree

-- A sequence and a list go through the same edits.
edit (s, xs) n = case n `mod` 9 of
  0 -> (n <| s, n : xs)
  1 -> (s |> n, xs ++ [n])
  2 -> (Seq.drop i s >< Seq.take i s, drop i xs ++ take i xs)
  3 -> (Seq.reverse s, reverse xs)
  4 -> (Seq.adjust negate i s, [if j == i then -x else x | (j, x) <- zip [0 ..] xs])
  5 -> (Seq.insertAt i n s, take i xs ++ n : drop i xs)
  6 -> (Seq.deleteAt i s, take i xs ++ drop (i + 1) xs)
  7 -> (s >< Seq.replicate (n `mod` 23) n, xs ++ replicate (n `mod` 23) n)
  _ -> case Seq.viewr s of
    rest Seq.:> _ -> (rest, init xs)
    Seq.EmptyR -> (s, xs)
  where
    i = n `mod` (length s + 1)

agree (s, xs) = toList s == xs && length s == length xs && map (Seq.index s) [0 .. length s - 1] == xs

main = do
  print (all agree (scanl edit (Seq.empty, []) (take 200 (iterate (\x -> x * 75 `mod` 65537) 1))))
  let s = Seq.fromList [3, 1, 4, 1, 5]
  print (Seq.viewl s, Seq.spanr odd s, Seq.breakl even s, Seq.elemIndicesR 1 s, Seq.lookup 5 s, Seq.update 9 0 s)
  print (Seq.chunksOf 2 s, Seq.sortOn negate s, Seq.scanl (+) 0 s, Seq.zip s (Seq.drop 2 s), Seq.cycleTaking 7 s)
  print (s >>= \x -> Seq.replicate (x `div` 2) x, Seq.index (Seq.replicate (10 ^ 12) 'x') (10 ^ 11))
  let tree = unfoldTree (\n -> (n, [m | m <- [2 * n, 2 * n + 1], m < 7])) 1
  putStr (drawTree (fmap (\n -> show n ++ "\n.") tree))
  print (levels tree, flatten tree, foldTree (\x xs -> x + maximum (0 : xs)) tree, Node (+ 1) [pure (* 2)] <*> pure 3)
  unfoldTreeM_BF (\n -> (n, [m | m <- [2 * n, 2 * n + 1], m < 6]) <$ putStr (show n)) 1 >>= print . flatten
  let graph = buildG (0, 7) [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (0, 5), (5, 3), (6, 7), (1, 4)]
  print (map flatten (scc graph), map flatten (components graph), topSort graph, reachable graph 5, indegree graph)
  print (stronglyConnComp [('a', 1, [2]), ('b', 2, [1, 3]), ('c', 3, [9]), ('d', 4, [4])])
  print (map (map sort . flatten) (bcc (buildG (0, 4) [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4)])))
