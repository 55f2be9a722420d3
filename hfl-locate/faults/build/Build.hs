module Build (order, affected) where

import Data.List (nub, partition, sort)

type Rule = (String, [String])

order :: [Rule] -> Maybe [String]
order rules = go [] (rules ++ leaves)
  where
    leaves = [(name, []) | name <- nub (concatMap snd rules), name `notElem` map fst rules]
    go done [] = Just done
    go done waiting
      | null ready = Nothing
      | otherwise = go (done ++ sort (map fst ready)) blocked
      where (ready, blocked) = partition (all (`elem` done) . snd) waiting

affected :: [Rule] -> String -> [String]
affected rules changed = sort (spread [] [changed])
  where
    spread seen [] = seen
    spread seen (name : queue)
      | name `elem` seen = spread seen queue
      | otherwise = spread (name : seen) (queue ++ users name)
    users name = [target | (target, needs) <- rules, name `elem` needs]
