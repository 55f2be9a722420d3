module AvlDelete (without) where

data Tree = Leaf | Node Int Tree Int Tree

-- | The keys in preorder, after some are deleted from the tree of the numbers from 1 to a limit.
without :: Int -> [Int] -> [Int]
without limit keys = preorder (foldr delete (range 1 (min 20 limit)) keys)

range :: Int -> Int -> Tree
range low high
  | low > high = Leaf
  | otherwise = let middle = (low + high) `div` 2 in node (range low (middle - 1)) middle (range (middle + 1) high)

preorder :: Tree -> [Int]
preorder Leaf = []
preorder (Node _ left key right) = key : preorder left ++ preorder right

height :: Tree -> Int
height Leaf = 0
height (Node h _ _ _) = h

node :: Tree -> Int -> Tree -> Tree
node left key right = Node (1 + max (height left) (height right)) left key right

delete :: Int -> Tree -> Tree
delete _ Leaf = Leaf
delete old (Node _ left key right)
  | old < key = balance (delete old left) key right
  | old > key = balance left key (delete old right)
  | otherwise = join left right

join :: Tree -> Tree -> Tree
join left Leaf = left
join left right = let (least, rest) = takeLeast right in balance left least rest

takeLeast :: Tree -> (Int, Tree)
takeLeast (Node _ Leaf key right) = (key, right)
takeLeast (Node _ left key right) = let (least, rest) = takeLeast left in (least, balance rest key right)

balance :: Tree -> Int -> Tree -> Tree
balance left key right
  | height left > height right + 1 = fromLeft left key right
  | height right > height left + 1 = fromRight left key right
  | otherwise = node left key right

fromLeft :: Tree -> Int -> Tree -> Tree
fromLeft (Node _ a x inner) z d | height a >= height inner = node a x (node inner z d)
fromLeft (Node _ a x (Node _ b y c)) z d = node (node a x b) y (node c z d)

fromRight :: Tree -> Int -> Tree -> Tree
fromRight a x (Node _ inner z d) | height d >= height inner = node (node a x inner) z d
fromRight a x (Node _ (Node _ b y c) z d) = node (node a x b) y (node c z d)
