-- | A polymorphic search tree with nested patterns, at two element types.
module Main (main) where

data Colour = Red | Black

data Tree a = Leaf | Node Colour (Tree a) a (Tree a)

instance Foldable Tree where
  foldr _ z Leaf = z
  foldr f z (Node _ l x r) = foldr f (f x (foldr f z r)) l

insert :: Ord a => a -> Tree a -> Tree a
insert x = blacken . go
  where
    go Leaf = Node Red Leaf x Leaf
    go tree@(Node colour l y r)
      | x < y = balance colour (go l) y r
      | x > y = balance colour l y (go r)
      | otherwise = tree
    blacken (Node _ l y r) = Node Black l y r
    blacken Leaf = Leaf

balance :: Colour -> Tree a -> a -> Tree a -> Tree a
balance Black (Node Red (Node Red a x b) y c) z d = Node Red (Node Black a x b) y (Node Black c z d)
balance Black (Node Red a x (Node Red b y c)) z d = Node Red (Node Black a x b) y (Node Black c z d)
balance Black a x (Node Red (Node Red b y c) z d) = Node Red (Node Black a x b) y (Node Black c z d)
balance Black a x (Node Red b y (Node Red c z d)) = Node Red (Node Black a x b) y (Node Black c z d)
balance colour l x r = Node colour l x r

member :: Ord a => a -> Tree a -> Bool
member _ Leaf = False
member x (Node _ l y r) = case compare x y of
  LT -> member x l
  EQ -> True
  GT -> member x r

height :: Tree a -> Int
height Leaf = 0
height (Node _ l _ r) = 1 + max (height l) (height r)

report :: Ord a => [a] -> [a] -> (Int, Int, Int)
report xs probes = (length tree, height tree, length (filter (`member` tree) probes))
  where
    tree = foldr insert Leaf xs

main :: IO ()
main = do
  let numbers = take 110000 (iterate (\n -> n * 48271 `mod` 999983) 1) :: [Int]
  print (report numbers [1 .. 110000])
  print (report [n `divMod` 1000 | n <- take 45000 numbers] [(n, n) | n <- [0 .. 999]])
