{-# LANGUAGE ScopedTypeVariables, TypeApplications #-}

-- | tasty's runners, over a tree whose tests report.
module HflDriver.Tasty (defaultMain, defaultMainWithIngredients) where

import Control.Exception (SomeException, displayException)
import HflDriver
import "tasty" Test.Tasty (defaultIngredients)
import qualified "tasty" Test.Tasty as Original
import "tasty" Test.Tasty.Providers (IsTest (..))
import "tasty" Test.Tasty.Runners (Ingredient, Result (..), TestTree (..), resultSuccessful)

defaultMain :: TestTree -> IO ()
defaultMain = defaultMainWithIngredients defaultIngredients

defaultMainWithIngredients :: [Ingredient] -> TestTree -> IO ()
defaultMainWithIngredients ingredients tree = runner (go tree) (go (watched [] tree))
  where
    go = Original.defaultMainWithIngredients ingredients

data Watched t = Watched Path t

instance IsTest t => IsTest (Watched t) where
  run options (Watched path test) progress = watch path judge (run options test progress)
  testOptions = pure (concat (testOptions @t))

watched :: Path -> TestTree -> TestTree
watched groups tree = case tree of
  SingleTest name test
    | isWanted (groups ++ [name]) -> SingleTest name (Watched (groups ++ [name]) test)
    | otherwise -> TestGroup name []
  TestGroup name trees -> TestGroup name (map (watched (groups ++ [name])) trees)
  PlusTestOptions change inner -> PlusTestOptions change (watched groups inner)
  WithResource resource inner -> WithResource resource (watched groups . inner)
  AskOptions inner -> AskOptions (watched groups . inner)
  After kind earlier inner -> After kind earlier (watched groups inner)

judge :: Either SomeException Result -> Verdict
judge (Left problem) = Failed (displayException problem)
judge (Right result)
  | not (resultSuccessful result) = Failed (resultDescription result)
  | resultShortDescription result == "IGNORED" = Skipped "ignored"
  | otherwise = Passed
