-- | Trees in which a node has any number of children.
module Data.Tree
  ( Tree (..), Forest, flatten, levels, foldTree, unfoldTree, unfoldForest, unfoldTreeM,
    unfoldTreeM_BF, unfoldForestM, unfoldForestM_BF, drawTree, drawForest
  ) where

import Control.DeepSeq (NFData (..))
import Control.Monad.Zip (MonadZip (..))
import Data.Foldable (Foldable (..))
import Data.List (mapAccumL)

data Tree a = Node {rootLabel :: a, subForest :: [Tree a]}
  deriving (Eq, Show, Read, Functor, Traversable)

type Forest a = [Tree a]

instance Foldable Tree where
  foldr f z (Node x children) = f x (foldr (flip (foldr f)) z children)
  foldMap f (Node x children) = f x <> foldMap (foldMap f) children
  toList = flatten
  null _ = False

instance Applicative Tree where
  pure x = Node x []
  Node f fs <*> tree@(Node x xs) = Node (f x) (map (fmap f) xs ++ map (<*> tree) fs)

instance Monad Tree where
  Node x children >>= f = case f x of
    Node y grown -> Node y (grown ++ map (>>= f) children)

instance MonadZip Tree where
  mzipWith f (Node x xs) (Node y ys) = Node (f x y) (zipWith (mzipWith f) xs ys)

instance NFData a => NFData (Tree a) where
  rnf (Node x children) = rnf x `seq` rnf children

flatten :: Tree a -> [a]
flatten = foldr (:) []

levels :: Tree a -> [[a]]
levels tree = go [tree]
  where
    go [] = []
    go level = map rootLabel level : go (concatMap subForest level)

foldTree :: (a -> [b] -> b) -> Tree a -> b
foldTree f (Node x children) = f x (map (foldTree f) children)

unfoldTree :: (b -> (a, [b])) -> b -> Tree a
unfoldTree grow seed = let (x, seeds) = grow seed in Node x (unfoldForest grow seeds)

unfoldForest :: (b -> (a, [b])) -> [b] -> [Tree a]
unfoldForest = map . unfoldTree

unfoldTreeM, unfoldTreeM_BF :: Monad m => (b -> m (a, [b])) -> b -> m (Tree a)
unfoldTreeM grow seed = grow seed >>= \(x, seeds) -> Node x <$> unfoldForestM grow seeds
unfoldTreeM_BF grow seed = head <$> unfoldForestM_BF grow [seed]

unfoldForestM, unfoldForestM_BF :: Monad m => (b -> m (a, [b])) -> [b] -> m [Tree a]
unfoldForestM = mapM . unfoldTreeM
unfoldForestM_BF _ [] = return []
unfoldForestM_BF grow seeds = do
  level <- mapM grow seeds
  below <- unfoldForestM_BF grow (concatMap snd level)
  return (snd (mapAccumL adopt below level))
  where
    adopt trees (x, own) = let (mine, rest) = splitAt (length own) trees in (rest, Node x mine)

drawTree :: Tree String -> String
drawTree = unlines . foldTree (\label children -> lines label ++ branches children)
  where
    branches [] = []
    branches [final] = branch "`- " "   " final
    branches (child : later) = branch "+- " "|  " child ++ branches later
    branch first others drawing = "|" : zipWith (++) (first : repeat others) drawing

drawForest :: [Tree String] -> String
drawForest = unlines . map drawTree
