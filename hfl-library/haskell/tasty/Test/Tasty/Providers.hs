-- | New kinds of test.
module Test.Tasty.Providers (IsTest (..), Result, Progress (..), TestName, TestTree, singleTest, testPassed, testFailed) where

import Data.Typeable (Typeable)
import Hfl.Tasty
import Hfl.Test

newtype Result = Result Verdict

data Progress = Progress {progressText :: String, progressPercent :: Float} deriving (Eq, Show)

class Typeable t => IsTest t where
  run :: OptionSet -> t -> (Progress -> IO ()) -> IO Result
  testOptions :: Tagged t [OptionDescription]

testPassed, testFailed :: String -> Result
testPassed text = Result passed {detail = text}
testFailed = Result . failed

singleTest :: IsTest t => TestName -> t -> TestTree
singleTest name test = leaf name (\options _ -> (\(Result verdict) -> verdict) <$> run options test (\_ -> return ()))
