-- | The runners that test a property and print the result.
module Test.QuickCheck.Test
  ( Args (..), Result (..), stdArgs, isSuccess
  , quickCheck, quickCheckWith, quickCheckResult, quickCheckWithResult
  , verboseCheck, verboseCheckWith, verboseCheckResult, verboseCheckWithResult
  ) where

import Control.Monad (void, when)
import Hfl.QuickCheck.Run
import Hfl.Test (Tree (..), runOrHandOver)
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
quickCheckWithResult args claim = runOrHandOver [Leaf "" (checked args claim)] (Success (maxSuccess args) 0 "") $ do
  (result, _, afterwards) <- search args (property claim)
  when (chatty args) (putStr (output result))
  afterwards
  return result
verboseCheckWithResult args = quickCheckWithResult args . verbose
