-- | The assertions that all others are made of.
module Test.HUnit.Lang (Assertion, HUnitFailure, assertFailure, assertEqual) where

import Hfl.Test

type Assertion = IO ()

assertFailure :: String -> IO a
assertFailure message = conclude (failed message)

assertEqual :: (Eq a, Show a) => String -> a -> a -> Assertion
assertEqual preface expected actual
  | actual == expected = return ()
  | otherwise = conclude (compared preface expected actual)
