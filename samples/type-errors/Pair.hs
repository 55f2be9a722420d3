module Pair where

initials :: [String] -> String
initials names = head names : "."

spaced :: [String] -> String
spaced = concatMap (++ ' ')
