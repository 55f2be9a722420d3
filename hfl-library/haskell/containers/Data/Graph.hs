-- | Directed graphs as adjacency arrays, and the algorithms that depth-first search gives.
module Data.Graph
  ( Graph, Table, Edge, Vertex, Bounds, SCC (..), Tree (Node), Forest, flattenSCC, flattenSCCs,
    vertices, edges, buildG, transposeG, outdegree, indegree, graphFromEdges, graphFromEdges', dfs,
    dff, components, scc, topSort, reverseTopSort, reachable, path, stronglyConnComp,
    stronglyConnCompR, bcc
  ) where

import Control.DeepSeq (NFData (..))
import Control.Monad.ST (ST, runST)
import Data.Array
import Data.Array.ST (STUArray, newArray, readArray, writeArray)
import Data.List (sortOn)
import Data.Maybe (mapMaybe)
import Data.Tree
import Data.Tuple (swap)

type Vertex = Int
type Edge = (Vertex, Vertex)
type Bounds = (Vertex, Vertex)
type Table a = Array Vertex a
type Graph = Array Vertex [Vertex]

data SCC vertex = AcyclicSCC vertex | CyclicSCC [vertex]
  deriving (Eq, Show, Read, Functor, Foldable, Traversable)

instance NFData a => NFData (SCC a) where
  rnf = rnf . flattenSCC

flattenSCC :: SCC vertex -> [vertex]
flattenSCC = foldr (:) []

flattenSCCs :: [SCC vertex] -> [vertex]
flattenSCCs = concatMap flattenSCC

vertices :: Graph -> [Vertex]
vertices = indices

edges :: Graph -> [Edge]
edges graph = [(from, to) | (from, targets) <- assocs graph, to <- targets]

buildG :: Bounds -> [Edge] -> Graph
buildG = accumArray (flip (:)) []

transposeG, undirected :: Graph -> Graph
transposeG graph = buildG (bounds graph) (map swap (edges graph))
undirected graph = buildG (bounds graph) (edges graph ++ map swap (edges graph))

outdegree, indegree :: Graph -> Array Vertex Int
outdegree = fmap length
indegree = outdegree . transposeG

graphFromEdges ::
  Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]), key -> Maybe Vertex)
graphFromEdges nodes = (fmap (\(_, _, keys) -> mapMaybe vertexOf keys) table, (table !), vertexOf)
  where
    table = listArray (0, length nodes - 1) (sortOn (\(_, key, _) -> key) nodes)
    vertexOf key = uncurry (search key) (bounds table)
    search key low high
      | low > high = Nothing
      | otherwise = case compare key found of
          LT -> search key low (middle - 1)
          EQ -> Just middle
          GT -> search key (middle + 1) high
      where
        middle = (low + high) `div` 2
        (_, found, _) = table ! middle

graphFromEdges' :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]))
graphFromEdges' nodes = case graphFromEdges nodes of (graph, nodeOf, _) -> (graph, nodeOf)

dfs :: Graph -> [Vertex] -> [Tree Vertex]
dfs graph roots = runST (newArray (bounds graph) False >>= \seen -> visit seen roots)
  where
    visit :: STUArray s Vertex Bool -> [Vertex] -> ST s [Tree Vertex]
    visit _ [] = return []
    visit seen (vertex : later) = do
      known <- readArray seen vertex
      if known
        then visit seen later
        else do
          writeArray seen vertex True
          children <- visit seen (graph ! vertex)
          (Node vertex children :) <$> visit seen later

dff, components, scc :: Graph -> [Tree Vertex]
dff graph = dfs graph (vertices graph)
components = dff . undirected
scc graph = dfs graph (topSort (transposeG graph))

postorder :: [Tree a] -> [a] -> [a]
postorder trees rest = foldr (\(Node x children) -> postorder children . (x :)) rest trees

topSort, reverseTopSort :: Graph -> [Vertex]
topSort = reverse . reverseTopSort
reverseTopSort graph = postorder (dff graph) []

reachable :: Graph -> Vertex -> [Vertex]
reachable graph from = concatMap flatten (dfs graph [from])

path :: Graph -> Vertex -> Vertex -> Bool
path graph from to = to `elem` reachable graph from

stronglyConnComp :: Ord key => [(node, key, [key])] -> [SCC node]
stronglyConnComp = map (fmap (\(node, _, _) -> node)) . stronglyConnCompR

stronglyConnCompR :: Ord key => [(node, key, [key])] -> [SCC (node, key, [key])]
stronglyConnCompR nodes = map (fmap nodeOf . classify) (scc graph)
  where
    (graph, nodeOf) = graphFromEdges' nodes
    classify (Node vertex []) | vertex `notElem` graph ! vertex = AcyclicSCC vertex
    classify tree = CyclicSCC (flatten tree)

-- | The biconnected components. Each has as children those that hang from its later vertices.
bcc :: Graph -> [Tree [Vertex]]
bcc graph = [component root child | Node root below <- forest, child <- map explore below]
  where
    both = undirected graph
    forest = dff both
    order = array (bounds graph) (zip (concatMap flatten forest) [0 :: Int ..])
    component top (_, members, hanging) = Node (top : members) hanging
    -- The earliest vertex that a subtree touches, its share of the component above, and the rest.
    explore (Node vertex below) =
      ( minimum (map (order !) (vertex : both ! vertex) ++ [low | (low, _, _) <- children]),
        vertex : concat [members | child@(_, members, _) <- children, escapes child],
        concat [if escapes c then hanging else [component vertex c] | c@(_, _, hanging) <- children]
      )
      where
        children = map explore below
        escapes (low, _, _) = low < order ! vertex
