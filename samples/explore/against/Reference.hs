module Runs (encode) where

import Data.List (group)

encode :: String -> [(Int, Char)]
encode text = [(length run, head run) | run <- group text]
