-- | HUnit's runners, over a tree whose tests report.
module HflDriver.HUnit (runTestTT, runTestTTAndExit, runTestText) where

import Control.Exception (SomeException, displayException, fromException)
import Data.Maybe (fromMaybe)
import HflDriver
import System.Exit (exitFailure, exitSuccess)
import "HUnit" Test.HUnit (Counts (..), PutText, Test (..))
import qualified "HUnit" Test.HUnit as Original
import "HUnit" Test.HUnit.Lang (FailureReason (..), HUnitFailure (..))

runTestTT :: Test -> IO Counts
runTestTT = reporting Original.runTestTT

runTestText :: PutText st -> Test -> IO (Counts, st)
runTestText = reporting . Original.runTestText

runTestTTAndExit :: Test -> IO ()
runTestTTAndExit tests = do
  counts <- runTestTT tests
  if errors counts + failures counts == 0 then exitSuccess else exitFailure

reporting :: (Test -> IO a) -> Test -> IO a
reporting go tests = runner (go tests) (go (watched [] tests))

-- | A test's name is its labels, with its positions in the lists where it has none.
watched :: Path -> Test -> Test
watched path (TestCase test) = if isWanted path then TestCase (watch path judge test) else TestList []
watched path (TestLabel name inner) = TestLabel name (watched (path ++ [name]) inner)
watched path (TestList tests) = TestList (zipWith item [0 ..] tests)
  where
    item :: Int -> Test -> Test
    item _ test@TestLabel {} = watched path test
    item position test = watched (path ++ [show position]) test

judge :: Either SomeException () -> Verdict
judge (Right ()) = Passed
judge (Left problem) = case fromException problem of
  Just (HUnitFailure _ (Reason reason)) -> Failed reason
  Just (HUnitFailure _ (ExpectedButGot remark expected actual)) -> Differed (fromMaybe "" remark) expected actual
  Nothing -> Failed (displayException problem)
