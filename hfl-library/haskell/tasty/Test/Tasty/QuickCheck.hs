-- | Properties as tests of a tasty tree.
module Test.Tasty.QuickCheck
  ( testProperty, testProperties
  , QuickCheckTests (..), QuickCheckMaxSize (..), QuickCheckMaxRatio (..)
  , module Test.QuickCheck
  ) where

import Hfl.QuickCheck.Run (Args (..), checked)
import Hfl.Tasty
import Test.QuickCheck hiding
  ( Args (..), Result (..), stdArgs, isSuccess, verbose
  , quickCheck, quickCheckWith, quickCheckWithResult, quickCheckResult
  , verboseCheck, verboseCheckWith, verboseCheckWithResult, verboseCheckResult
  )
import Test.Tasty (testGroup)

testProperty :: Testable a => TestName -> a -> TestTree
testProperty name claim = singleTest name (`checked` claim)

testProperties :: TestName -> [(String, Property)] -> TestTree
testProperties name = testGroup name . map (uncurry testProperty)

newtype QuickCheckTests = QuickCheckTests Int deriving (Eq, Ord, Num)

instance IsOption QuickCheckTests where
  applyOption (QuickCheckTests n) = onProperties (\args -> args {maxSuccess = n})

newtype QuickCheckMaxSize = QuickCheckMaxSize Int deriving (Eq, Ord, Num)

instance IsOption QuickCheckMaxSize where
  applyOption (QuickCheckMaxSize n) = onProperties (\args -> args {maxSize = n})

newtype QuickCheckMaxRatio = QuickCheckMaxRatio Int deriving (Eq, Ord, Num)

instance IsOption QuickCheckMaxRatio where
  applyOption (QuickCheckMaxRatio n) = onProperties (\args -> args {maxDiscardRatio = n})
