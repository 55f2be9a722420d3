-- | Assertions, and the trees of tests built from them.
module Test.HUnit.Base
  ( Test (..), (~=?), (~?=), (~:), (~?)
  , Assertion, assertFailure, assertBool, assertEqual, assertString, (@=?), (@?=), (@?)
  , Assertable (..), ListAssertable (..), AssertionPredicate, AssertionPredicable (..), Testable (..)
  , Counts (..), Path, Node (..), testCasePaths, testCaseCount
  ) where

import GHC.Stack (HasCallStack)
import Test.HUnit.Lang (Assertion, assertEqual, assertFailure)

infix 1 @?, @=?, @?=, ~?, ~=?, ~?=
infixr 0 ~:

data Test = TestCase Assertion | TestList [Test] | TestLabel String Test

instance Show Test where
  showsPrec _ (TestCase _) = showString "TestCase _"
  showsPrec _ (TestList tests) = showString "TestList " . showList tests
  showsPrec d (TestLabel name inner) = showString "TestLabel " . showString name . showChar ' ' . showsPrec d inner

data Counts = Counts {cases, tried, errors, failures :: Int} deriving (Eq, Show, Read)

-- | The way from a test case up to the root.
type Path = [Node]

data Node = ListItem Int | Label String deriving (Eq, Show, Read)

assertBool :: HasCallStack => String -> Bool -> Assertion
assertBool message condition = if condition then return () else assertFailure message

assertString :: HasCallStack => String -> Assertion
assertString message = assertBool message (null message)

class Assertable t where
  assert :: t -> Assertion

instance Assertable () where
  assert = return

instance Assertable Bool where
  assert = assertBool ""

instance ListAssertable t => Assertable [t] where
  assert = listAssert

instance Assertable t => Assertable (IO t) where
  assert action = action >>= assert

class ListAssertable t where
  listAssert :: [t] -> Assertion

instance ListAssertable Char where
  listAssert = assertString

type AssertionPredicate = IO Bool

class AssertionPredicable t where
  assertionPredicate :: t -> AssertionPredicate

instance AssertionPredicable Bool where
  assertionPredicate = return

instance AssertionPredicable t => AssertionPredicable (IO t) where
  assertionPredicate action = action >>= assertionPredicate

(@?) :: (HasCallStack, AssertionPredicable t) => t -> String -> Assertion
condition @? message = assertionPredicate condition >>= assertBool message

(@=?), (@?=) :: (HasCallStack, Eq a, Show a) => a -> a -> Assertion
expected @=? actual = assertEqual "" expected actual
actual @?= expected = assertEqual "" expected actual

class Testable t where
  test :: t -> Test

instance Testable Test where
  test = id

instance Assertable t => Testable (IO t) where
  test action = TestCase (assert action)

instance Testable t => Testable [t] where
  test = TestList . map test

(~?) :: AssertionPredicable t => t -> String -> Test
condition ~? message = TestCase (condition @? message)

(~=?), (~?=) :: (Eq a, Show a) => a -> a -> Test
expected ~=? actual = TestCase (expected @=? actual)
actual ~?= expected = TestCase (actual @?= expected)

(~:) :: Testable t => String -> t -> Test
name ~: inner = TestLabel name (test inner)

testCasePaths :: Test -> [Path]
testCasePaths = below []
  where
    below path (TestCase _) = [path]
    below path (TestLabel name inner) = below (Label name : path) inner
    below path (TestList tests) = concat (zipWith (\n -> below (ListItem n : path)) [0 ..] tests)

testCaseCount :: Test -> Int
testCaseCount = length . testCasePaths
