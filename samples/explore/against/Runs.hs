-- | Run-length encoding, with a fault and no tests. Try `hfl locate Runs.hs --against Reference.hs`.
module Runs (encode) where

encode :: String -> [(Int, Char)]
encode [] = []
encode (first : rest) = go 1 first rest
  where
    go count letter [] = [(count, letter)]
    go count letter (next : others)
      | next == letter = go (count + 1) letter others
      | otherwise = (count, letter) : go count next others
