-- | Tests made of one expression: equations, pass and fail lists, and examples in comments.
module Hfl.Test.Expression (equation, holds, value, printed, performed, unchecked) where

import Control.Exception (evaluate)
import Hfl.Test

-- | @actual == expected@.
equation :: (Eq a, Show a) => a -> a -> Test
equation actual expected _
  | actual == expected = return passed
  | otherwise = return (compared "" expected actual)

holds :: Bool -> Test
holds condition = equation condition True

-- | Evaluates all of a value, and gives its text as the verdict's detail.
value :: Show a => a -> Test
value x _ = do
  let text = show x
  _ <- evaluate (foldr seq () text)
  return passed {detail = text}

-- | Prints a value as GHCi does.
printed :: Show a => a -> Test
printed x = assertion (print x)

-- | Runs an action as GHCi does, printing any result but @()@.
performed :: Show a => IO a -> Test
performed action = assertion $ do
  text <- fmap show action
  if text == "()" then return () else putStrLn text

-- | Runs an action whose result cannot be shown.
unchecked :: IO a -> Test
unchecked = assertion
