-- | What an example may expect of a value or an action.
module Test.Hspec.Expectations
  ( Expectation, expectationFailure
  , shouldBe, shouldSatisfy, shouldStartWith, shouldEndWith, shouldContain, shouldMatchList, shouldReturn
  , shouldNotBe, shouldNotSatisfy, shouldNotContain, shouldNotReturn
  , Selector, shouldThrow, anyException, anyErrorCall, anyIOException, anyArithException, errorCall
  , HasCallStack
  ) where

import Control.Exception
import Data.List (isInfixOf, isPrefixOf, isSuffixOf, (\\))
import Data.Typeable (typeOf)
import GHC.Stack (HasCallStack)
import Hfl.Test
import Test.HUnit.Lang (assertEqual, assertFailure)

infix 1 `shouldBe`, `shouldSatisfy`, `shouldStartWith`, `shouldEndWith`, `shouldContain`, `shouldMatchList`
infix 1 `shouldReturn`, `shouldThrow`, `shouldNotBe`, `shouldNotSatisfy`, `shouldNotContain`, `shouldNotReturn`

type Expectation = IO ()

expectationFailure :: String -> Expectation
expectationFailure = assertFailure

orElse :: Bool -> String -> Expectation
orElse condition message = if condition then return () else assertFailure message

shouldBe, shouldNotBe :: (Show a, Eq a) => a -> a -> Expectation
actual `shouldBe` expected = assertEqual "" expected actual
actual `shouldNotBe` unwanted = (actual /= unwanted) `orElse` ("not expected: " ++ show actual)

shouldSatisfy, shouldNotSatisfy :: Show a => a -> (a -> Bool) -> Expectation
actual `shouldSatisfy` wanted = wanted actual `orElse` ("predicate failed on: " ++ show actual)
actual `shouldNotSatisfy` unwanted = not (unwanted actual) `orElse` ("predicate succeeded on: " ++ show actual)

related :: Show a => (a -> a -> Bool) -> String -> a -> a -> Expectation
related holds complaint actual part = holds part actual `orElse` unwords [show actual, complaint, show part]

shouldStartWith, shouldEndWith, shouldContain, shouldNotContain :: (Show a, Eq a) => [a] -> [a] -> Expectation
shouldStartWith = related isPrefixOf "does not start with"
shouldEndWith = related isSuffixOf "does not end with"
shouldContain = related isInfixOf "does not contain"
shouldNotContain = related (\part -> not . isInfixOf part) "does contain"

-- | The actual elements are reported in the expected order, so that what is
-- missing or extra stands out.
shouldMatchList :: (Show a, Eq a) => [a] -> [a] -> Expectation
actual `shouldMatchList` expected
  | null extra && null missing = return ()
  | otherwise = conclude (compared complaint expected ((expected \\ missing) ++ extra))
  where
    extra = actual \\ expected
    missing = expected \\ actual
    complaint = unlines $
      ["Actual list is not a permutation of expected list!"]
        ++ ["  the missing elements are: " ++ show missing | not (null missing)]
        ++ ["  the extra elements are:   " ++ show extra | not (null extra)]

shouldReturn, shouldNotReturn :: (Show a, Eq a) => IO a -> a -> Expectation
action `shouldReturn` expected = action >>= (`shouldBe` expected)
action `shouldNotReturn` unwanted = action >>= (`shouldNotBe` unwanted)

type Selector a = a -> Bool

shouldThrow :: forall e a. Exception e => IO a -> Selector e -> Expectation
action `shouldThrow` wanted = try action >>= either check (const missing)
  where
    name = show (typeOf (undefined :: e))
    missing = assertFailure ("did not get expected exception: " ++ name)
    check thrown = wanted thrown `orElse` ("predicate failed on expected exception: " ++ name ++ " (" ++ show thrown ++ ")")

anyException :: Selector SomeException
anyException _ = True

anyErrorCall :: Selector ErrorCall
anyErrorCall _ = True

anyIOException :: Selector IOException
anyIOException _ = True

anyArithException :: Selector ArithException
anyArithException _ = True

errorCall :: String -> Selector ErrorCall
errorCall message thrown = thrown == ErrorCall message
