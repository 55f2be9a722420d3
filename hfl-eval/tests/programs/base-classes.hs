import Control.Applicative
import Control.Exception
import Control.Monad
import Data.Foldable
import Data.Functor
import Data.Functor.Identity
import Data.Monoid
import Data.Ord
import Data.Semigroup (sconcat, stimes)
import Data.List.NonEmpty (NonEmpty (..))
import Data.Traversable

-- | Prints as much of a value as there is, then the first line of its exception.
see :: Show a => a -> IO ()
see x = mapM_ putChar (show x ++ "\n") `catch` \(SomeException e) -> putStrLn ("! " ++ head (lines (show e)))

data Tree a = Leaf | Node (Tree a) a (Tree a)
  deriving (Show)

instance Functor Tree where
  fmap = fmapDefault

instance Foldable Tree where
  foldMap = foldMapDefault

instance Traversable Tree where
  traverse _ Leaf = pure Leaf
  traverse f (Node left x right) = Node <$> traverse f left <*> f x <*> traverse f right

folds :: Foldable t => t Int -> IO ()
folds t = do
  see (toList t, null t, length t, sum t, product t, elem 2 t, find even t, foldMap' show t)
  see (foldr (-) 0 t, foldr' (-) 0 t, foldl (-) 0 t, foldl' (-) 0 t, foldrM note 0 t, foldlM note 0 t)
  mapM_ see [foldr1 (-) t, foldl1 (-) t, maximum t, minimum t, maximumBy compare t]
  where
    note a b = ([a, b], a - b)

main :: IO ()
main = do
  let tree = Node (Node Leaf 3 Leaf) 2 (Node Leaf 7 Leaf)
      endless n = Node Leaf n (endless (n + 1))
  folds tree >> folds Leaf >> folds [] >> folds (Just 2) >> folds (Left ()) >> folds ('a', 1) >> folds (4 :| [2])
  see (take 3 (toList (endless 0)), elem 5 (endless 0), null (endless 0), mapAccumR (\s x -> (s + x, s)) 0 tree)
  see (foldMap (\x -> (Sum x, Product x, All (odd x), Any (odd x), Dual [x])) tree, appEndo (foldMap (Endo . (:)) tree) [])
  see (foldMap (First . Just) [1 ..], foldMap (Last . Just) tree, Alt Nothing <> Alt (Just 1), Ap (Just "a") <> mempty)
  see (stimes 3 "ab", stimes 5 (Sum 2), stimes 0 (Just "a"), sconcat ("a" :| ["b"]), mconcat [EQ, GT, undefined], (show <> show) 1)
  see (stimes 0 (1 :| []))
  see (Identity 1 + 2, Const 'a' :: Const Char (), Down 1 < Down 2, Just (Down 1), read "Identity 1" :: Identity Int)
  see ((+) <$> ZipList [1, 2] <*> pure 1, ZipList "a" <|> ZipList "xyz", [1, 2] <**> [(+ 1), (* 5)], "ab" <* "xy")
  see (liftA3 (,,) "ab" "c" "de", optional [1], asum [Nothing, Just 1], some Nothing :: Maybe [()], Just 1 $> 'a', [1] <&> succ)
  see (replicateM 2 "ab", filterM (const [True, False]) "ab", zipWithM (\a b -> [a, b]) "ab" "cd", mfilter odd (Just 2))
  see (foldM (\a b -> [a + b, a * b]) 1 [2, 3], join (+) 2, (pure >=> replicate 2) 'a', sequence [Right 1, Left 'a', undefined])
  see (1 :| [2] >>= \x -> x :| [-x], ("a", 1) >>= \x -> ("b", x), sequenceA [(+ 1), (* 2)] 5, [x | Just x <- [Just 1, Nothing]])
  see (forever Nothing :: Maybe (), liftM3 (,,) (Just 1) (Just 2) (Just 3), take 2 (runIdentity (mapM pure [1 ..])))
  see ((minBound, maxBound) :: ((Bool, Ordering), (Char, (), Word)), compare (1, 2, 3, 4) (1, 2, 4, 0), Left 1 < Right 'a')
  for_ tree print >> (fail "first" <|> putStrLn "second") >> (putStr "a" <> putStrLn "b")
