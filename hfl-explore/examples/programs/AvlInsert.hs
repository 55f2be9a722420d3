module AvlInsert (build) where

data Tree = Leaf | Node Int Tree Int Tree

-- | The keys in preorder, which shows the tree's shape.
build :: [Int] -> [Int]
build keys = preorder (foldr insert Leaf keys)

preorder :: Tree -> [Int]
preorder Leaf = []
preorder (Node _ left key right) = key : preorder left ++ preorder right

height :: Tree -> Int
height Leaf = 0
height (Node h _ _ _) = h

node :: Tree -> Int -> Tree -> Tree
node left key right = Node (1 + max (height left) (height right)) left key right

insert :: Int -> Tree -> Tree
insert new Leaf = node Leaf new Leaf
insert new tree@(Node _ left key right)
  | new < key = balance (insert new left) key right
  | new > key = balance left key (insert new right)
  | otherwise = tree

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
