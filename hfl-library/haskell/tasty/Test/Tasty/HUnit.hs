-- | Assertions as tests of a tasty tree.
module Test.Tasty.HUnit
  ( testCase, testCaseInfo, testCaseSteps
  , Assertion, assertFailure, assertBool, assertEqual, assertString, (@=?), (@?=), (@?)
  , Assertable (..), AssertionPredicate, AssertionPredicable (..), HUnitFailure, HasCallStack
  ) where

import GHC.Stack (HasCallStack)
import Hfl.Tasty
import Hfl.Test
import Test.HUnit.Base

testCase :: TestName -> Assertion -> TestTree
testCase name action = leaf name (\_ -> assertion action)

testCaseInfo :: TestName -> IO String -> TestTree
testCaseInfo name action = leaf name (\_ _ -> fmap (\info -> passed {detail = info}) action)

testCaseSteps :: TestName -> ((String -> IO ()) -> Assertion) -> TestTree
testCaseSteps name steps = testCase name (steps (\_ -> return ()))
