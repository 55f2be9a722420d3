module Prompt where

askAge :: IO Int
askAge = do
  age <- ask "How old are you?"
  if age < 0 then askAge else return age
  where
    ask question = do putStrLn question
                      answer <- getLine
                      length (words answer)
