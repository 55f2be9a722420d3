module Election (tally, winner) where

import Data.List (group, sort, sortBy)
import Data.Ord (comparing)

type Ballot = [String]

tally :: [Ballot] -> [(String, Int)]
tally ballots = sortBy (comparing (negate . snd)) counts
  where
    firsts = [first | first : _ <- ballots]
    counts = map (\same -> (head same, length same)) (group (sort firsts))

winner :: [Ballot] -> Maybe String
winner ballots = case tally ballots of
  [] -> Nothing
  standings@((leader, votes) : _)
    | 2 * votes > total -> Just leader
    | otherwise -> winner (map (filter (/= loser)) ballots)
    where
      total = sum (map snd standings)
      loser = fst (last standings)
