-- | Groups tests of several kinds, and runs them.
module Test.Framework
  ( Test, TestName, testGroup, plusTestOptions, buildTest, buildTestBracketed, mutuallyExclusive, Seed (..), module Exported
  ) where

import Hfl.Test (Tree (..))
import Hfl.TestFramework
import Test.Framework.Options as Exported
import Test.Framework.Runners.Console as Exported
import Test.Framework.Runners.Options as Exported

testGroup :: TestName -> [Test] -> Test
testGroup name tests = Test (\options -> pure . Group name . concat <$> mapM (\(Test build) -> build options) tests)

plusTestOptions :: TestOptions -> Test -> Test
plusTestOptions own (Test build) = Test (build . (<> own))

buildTest :: IO Test -> Test
buildTest make = Test (\options -> make >>= \(Test build) -> build options)

buildTestBracketed :: IO (Test, IO ()) -> Test
buildTestBracketed make = Test (\options -> make >>= \(Test build, close) -> pure . Closing close <$> build options)

mutuallyExclusive :: Test -> Test
mutuallyExclusive = id
