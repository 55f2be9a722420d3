module Cache (Request (..), serve) where

import Data.List (mapAccumL)
import Data.Maybe (catMaybes)

data Request = Get Char | Put Char Int deriving (Eq, Show)

type Cache = [(Char, Int)]

serve :: Int -> [Request] -> [Maybe Int]
serve capacity = catMaybes . snd . mapAccumL (handle capacity) []

handle :: Int -> Cache -> Request -> (Cache, Maybe (Maybe Int))
handle capacity cache (Put key value) =
  (take capacity (touch key value cache), Nothing)
handle _ cache (Get key) = case lookup key cache of
  Nothing -> (cache, Just Nothing)
  Just value -> (touch key value cache, Just (Just value))

touch :: Char -> Int -> Cache -> Cache
touch key value cache = (key, value) : others
  where others = filter ((/= key) . fst) cache
