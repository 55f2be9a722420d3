module Snake (Game (..), play) where

type Cell = (Int, Int)

data Game = Alive [Cell] | Dead Int deriving (Eq, Show)

offset :: Char -> Cell
offset 'U' = (0, -1)
offset 'D' = (0, 1)
offset 'L' = (-1, 0)
offset _ = (1, 0)

play :: Int -> [Cell] -> String -> Game
play size = go 1 [(0, 0)]
  where
    go _ body _ [] = Alive body
    go turn body food (key : keys)
      | outside next || next `elem` init body = Dead turn
      | next `elem` food = go (turn + 1) (next : body) (filter (/= next) food) keys
      | otherwise = go (turn + 1) (next : init body) food keys
      where
        (x, y) = head body
        (dx, dy) = offset key
        next = (x + dx, y + dy)
    outside (x, y) = x < 0 || y < 0 || x >= size || y >= size
