-- | Assertions as tests of test-framework.
module Test.Framework.Providers.HUnit (testCase, hUnitTestToTests) where

import Hfl.Test (assertion)
import Hfl.TestFramework
import Test.Framework (testGroup)
import Test.HUnit.Base (Assertion)
import Test.HUnit.Base qualified as HUnit

testCase :: TestName -> Assertion -> Test
testCase name action = leaf name (\_ -> assertion action)

hUnitTestToTests :: HUnit.Test -> [Test]
hUnitTestToTests = named ""
  where
    named name (HUnit.TestCase action) = [testCase name action]
    named name (HUnit.TestLabel label inner) = named (if null name then label else name ++ ":" ++ label) inner
    named "" (HUnit.TestList inner) = concatMap hUnitTestToTests inner
    named name list = [testGroup name (hUnitTestToTests list)]
