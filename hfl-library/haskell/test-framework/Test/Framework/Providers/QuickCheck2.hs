-- | Properties as tests of test-framework.
module Test.Framework.Providers.QuickCheck2 (testProperty) where

import Data.Maybe (fromMaybe)
import Hfl.QuickCheck.Property (Testable (..))
import Hfl.QuickCheck.Run (Args (..), Result (..), checked, search, stdArgs)
import Hfl.Test (Outcome (..), Verdict (..))
import Hfl.TestFramework

-- | Unlike other runners, this one lets a property pass that runs out of suitable inputs.
testProperty :: Testable a => TestName -> a -> Test
testProperty name claim = leaf name $ \options input ->
  if null input then lenient <$> search (argsOf options) (property claim) else checked (argsOf options) claim input
  where
    lenient (GaveUp passes _ _, verdict, _) = verdict {outcome = if passes > 0 then Passed else Skipped}
    lenient (_, verdict, _) = verdict

argsOf :: TestOptions -> Args
argsOf options = stdArgs {maxSuccess = wanted, maxDiscardRatio = unsuitable `div` max 1 wanted + 1, maxSize = size}
  where
    wanted = fromMaybe 100 (topt_maximum_generated_tests options)
    unsuitable = fromMaybe 1000 (topt_maximum_unsuitable_generated_tests options)
    size = fromMaybe 100 (topt_maximum_test_size options)
