module Wrap (wrap, centre) where

wrap :: Int -> String -> [String]
wrap width = map unwords . fill [] 0 . concatMap (pieces width) . words
  where
    fill [] _ [] = []
    fill line _ [] = [reverse line]
    fill [] _ (w : ws) = fill [w] (length w) ws
    fill line used (w : ws)
      | used + 1 + length w <= width = fill (w : line) (used + 1 + length w) ws
      | otherwise = reverse line : fill [] 0 (w : ws)

pieces :: Int -> String -> [String]
pieces width word
  | length word <= width = [word]
  | otherwise = take width word : pieces width (drop width word)

centre :: Int -> String -> String
centre width text = replicate left ' ' ++ text ++ replicate (spare - left) ' '
  where
    spare = width - length text
    left = spare `div` 2
