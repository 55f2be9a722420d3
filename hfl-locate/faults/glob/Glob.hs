module Glob (matches, select) where

matches :: String -> String -> Bool
matches [] name = null name
matches ('*' : rest) name =
  matches rest name || continues
  where
    continues = case name of
      c : more -> c /= '/' && matches ('*' : rest) more
      [] -> False
matches _ [] = False
matches ('?' : rest) (_ : more) = matches rest more
matches ('[' : rest) (c : more) = inClass members c && matches (drop 1 after) more
  where (members, after) = break (== ']') rest
matches (p : rest) (c : more) = p == c && matches rest more

inClass :: String -> Char -> Bool
inClass ('!' : members) c = not (inClass members c)
inClass (low : '-' : high : rest) c = (low <= c && c <= high) || inClass rest c
inClass (member : rest) c = member == c || inClass rest c
inClass [] _ = False

select :: [String] -> [String] -> [String]
select globs = filter (\name -> any (`matches` name) globs)
