-- | The runners that test a property and print the result.
module Test.QuickCheck.Test
  ( Args (..), Result (..), stdArgs, isSuccess
  , quickCheck, quickCheckWith, quickCheckResult, quickCheckWithResult
  , verboseCheck, verboseCheckWith, verboseCheckResult, verboseCheckWithResult
  ) where

import Control.Monad (void, when)
import Hfl.Base.Prim (unsafeInterleaveIO)
import Hfl.QuickCheck.Run
import Hfl.Test (Outcome (..), Tree (..))
import Hfl.Test.HandOver (runOrHandOver)
import Test.QuickCheck.Property

quickCheck, verboseCheck :: Testable prop => prop -> IO ()
quickCheck = quickCheckWith stdArgs
verboseCheck = quickCheck . verbose

quickCheckWith, verboseCheckWith :: Testable prop => Args -> prop -> IO ()
quickCheckWith args = void . quickCheckWithResult args
verboseCheckWith args = quickCheckWith args . verbose

quickCheckResult, verboseCheckResult :: Testable prop => prop -> IO Result
quickCheckResult = quickCheckWithResult stdArgs
verboseCheckResult = quickCheckResult . verbose

quickCheckWithResult, verboseCheckWithResult :: Testable prop => Args -> prop -> IO Result
quickCheckWithResult args claim = runOrHandOver [Leaf "" (checked args claim)] told $ do
  (result, _, afterwards) <- search args (property claim)
  when (chatty args) (putStr (output result))
  afterwards
  return result
  where
    -- hfl gives only the outcome. The property is tested again if the program looks any closer.
    told outcomes = do
      real <- unsafeInterleaveIO ((\(result, _, _) -> result) <$> search args (property claim))
      return $ case outcomes of
        [Failed] -> real
        [Crashed] ->
          Failure (numTests real) (numDiscarded real) (numShrinks real) (usedSeed real) (usedSize real)
            (reason real) (theException real) (output real) (failingTestCase real)
        _ -> Success (numTests real) (numDiscarded real) (output real)
verboseCheckWithResult args = quickCheckWithResult args . verbose
