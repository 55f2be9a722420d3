-- | A test runner's command line.
module Hfl.Test.Options (Option (..), flag, valued, numeric, ignored, readOptions) where

import Data.List (isPrefixOf)
import Hfl.Test.HandOver (decline)
import Text.Read (readMaybe)

-- | Its spellings, whether it takes a value, and what it does to the settings.
data Option settings = Option [String] Bool (String -> Maybe (settings -> settings))

flag :: [String] -> (settings -> settings) -> Option settings
flag names change = Option names False (\_ -> Just change)

valued :: [String] -> (String -> settings -> settings) -> Option settings
valued names change = Option names True (Just . change)

numeric :: Read n => [String] -> (n -> settings -> settings) -> Option settings
numeric names change = Option names True (fmap change . readMaybe)

-- | Flags, and options with values, that change only how a report looks.
ignored :: [String] -> [String] -> [Option settings]
ignored flags others = [flag flags id, valued others (const id)]

-- | Applies the arguments in order. One that is not known may matter, so the suite is declined.
readOptions :: String -> [Option settings] -> [String] -> settings -> IO settings
readOptions _ _ [] settings = return settings
readOptions runner options (argument : rest) settings =
  case [reading | Option names takesValue change <- options, name <- names, reading <- readings name takesValue change] of
    (change, later) : _ -> readOptions runner options later (change settings)
    [] -> decline ("hfl does not support " ++ runner ++ "'s option `" ++ argument ++ "`")
  where
    readings name takesValue change = [(f, later) | (text, later) <- values name takesValue, Just f <- [change text]]
    values name takesValue
      | argument == name = if takesValue then [(text, later) | text : later <- [rest]] else [("", rest)]
      | otherwise = [(drop (length joined) argument, rest) | takesValue, joined `isPrefixOf` argument]
      where joined = if "--" `isPrefixOf` name then name ++ "=" else name
