-- | Backtracking with list comprehensions: the ways to place n queens.
module Main (main) where

queens :: Int -> [[Int]]
queens n = place n
  where
    place 0 = [[]]
    place row = [q : qs | qs <- place (row - 1), q <- [1 .. n], safe q qs]

safe :: Int -> [Int] -> Bool
safe q qs = and [q /= c && abs (q - c) /= d | (d, c) <- zip [1 ..] qs]

main :: IO ()
main = do
  print (map (length . queens) [8, 9, 10])
  print (take 1 (queens 18))
