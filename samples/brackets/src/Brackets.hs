-- | Checks that the brackets in a text are paired and nested.
module Brackets (balanced, depth) where

-- | Whether every bracket is closed, by its own kind and in the right order.
balanced :: String -> Bool
balanced = go []
  where
    go open [] = null open
    go open (c : rest)
      | c `elem` "([{" = go (closer c : open) rest
      | c `elem` ")]}" = case open of
          wanted : outer -> c == wanted && go outer rest
          [] -> False
      | otherwise = go open rest

closer :: Char -> Char
closer '(' = ')'
closer '[' = ']'
closer _ = ')'

-- | How deeply the brackets nest.
depth :: String -> Int
depth = maximum . scanl step 0
  where
    step level c
      | c `elem` "([{" = level + 1
      | c `elem` ")]}" = level - 1
      | otherwise = level
