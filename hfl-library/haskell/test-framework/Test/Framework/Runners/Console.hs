-- | Runs tests and prints their results.
module Test.Framework.Runners.Console (defaultMain, defaultMainWithArgs, defaultMainWithOpts, interpretArgsOrExit) where

import Control.Monad (forM)
import Data.Foldable (fold)
import Data.List (intercalate)
import Hfl.Test hiding (Test)
import Hfl.Test.HandOver
import Hfl.Test.Options
import Hfl.TestFramework
import System.Environment (getArgs)
import System.Exit (exitFailure, exitSuccess)
import Test.Framework.Runners.Options

defaultMain :: [Test] -> IO ()
defaultMain tests = getArgs >>= defaultMainWithArgs tests

defaultMainWithArgs :: [Test] -> [String] -> IO ()
defaultMainWithArgs tests arguments = interpretArgsOrExit arguments >>= defaultMainWithOpts tests

interpretArgsOrExit :: [String] -> IO RunnerOptions
interpretArgsOrExit arguments = (\it -> mempty {ropt_test_options = Just it}) <$> readOptions "test-framework" options arguments mempty
  where
    options =
      [ numeric ["--maximum-generated-tests", "-a"] (\n it -> it {topt_maximum_generated_tests = Just n})
      , numeric ["--maximum-unsuitable-generated-tests"] (\n it -> it {topt_maximum_unsuitable_generated_tests = Just n})
      , numeric ["--maximum-test-size", "-s"] (\n it -> it {topt_maximum_test_size = Just n})
      , numeric ["--timeout", "-o"] (\seconds it -> it {topt_timeout = Just (Just (round (1e6 * seconds :: Double)))})
      , flag ["--no-timeout"] (\it -> it {topt_timeout = Just Nothing})
      ] ++ ignored ["--plain", "--color", "--hide-successes"] ["--threads", "-j", "--test-seed"]

defaultMainWithOpts :: [Test] -> RunnerOptions -> IO ()
defaultMainWithOpts tests options = do
  trees <- closed . concat <$> forM tests (\(Test build) -> build (fold (ropt_test_options options)))
  failures <- runOrHandOver trees (return . failureCount) $ fmap sum $ forM (leaves trees) $ \(path, test) -> do
    verdict <- runWhole test
    putStrLn (intercalate ": " path ++ if isFailure verdict then ": [Failed]\n" ++ explained verdict else ": [OK]")
    return (fromEnum (isFailure verdict))
  if failures == 0 then exitSuccess else exitFailure
