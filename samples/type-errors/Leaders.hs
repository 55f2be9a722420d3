module Leaders where

import qualified Data.Map as Map

leaders :: [String] -> [String]
leaders votes = Map.keys (Map.filter (== best) tally)
  where
    best = maximum (Map.elems tally)
    tally = foldr count Map.empty votes
    count :: String -> Map.Map String Int -> Map.Map String Int
    count vote sofar = Map.insertWith (+) vote sofar 1
