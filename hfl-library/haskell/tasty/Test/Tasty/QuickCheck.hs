-- | Properties as tests of a tasty tree.
module Test.Tasty.QuickCheck
  ( testProperty, testProperties
  , QuickCheckTests (..), QuickCheckMaxSize (..), QuickCheckMaxRatio (..), QuickCheckMaxShrinks (..)
  , module Test.QuickCheck
  ) where

import Hfl.QuickCheck.Run (checked)
import Hfl.Tasty
import Hfl.Tasty.Properties
import Test.QuickCheck hiding
  ( Args (..), Result (..), stdArgs, isSuccess, verbose, allProperties, forAllProperties, quickCheckAll, verboseCheckAll
  , quickCheck, quickCheckWith, quickCheckWithResult, quickCheckResult
  , verboseCheck, verboseCheckWith, verboseCheckWithResult, verboseCheckResult
  )
import Test.Tasty (testGroup)

testProperty :: Testable a => TestName -> a -> TestTree
testProperty name claim = leaf name (\options -> checked (propertyArgs options) claim)

testProperties :: TestName -> [(String, Property)] -> TestTree
testProperties name = testGroup name . map (uncurry testProperty)
