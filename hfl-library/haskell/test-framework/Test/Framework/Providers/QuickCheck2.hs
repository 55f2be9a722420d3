-- | Properties as tests of test-framework.
module Test.Framework.Providers.QuickCheck2 (testProperty) where

import Data.Maybe (fromMaybe)
import Hfl.QuickCheck.Property (Testable)
import Hfl.QuickCheck.Run (Args (..), checked, stdArgs)
import Hfl.TestFramework

testProperty :: Testable a => TestName -> a -> Test
testProperty name claim = leaf name $ \options ->
  let wanted = fromMaybe 100 (topt_maximum_generated_tests options)
      unsuitable = fromMaybe 1000 (topt_maximum_unsuitable_generated_tests options)
      size = fromMaybe 100 (topt_maximum_test_size options)
  in checked stdArgs {maxSuccess = wanted, maxDiscardRatio = unsuitable `div` max 1 wanted + 1, maxSize = size} claim
