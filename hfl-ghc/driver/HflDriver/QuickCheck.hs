-- | QuickCheck's runners. Each call is a test, named by its turn.
module HflDriver.QuickCheck (quickCheck, quickCheckWith, quickCheckResult, quickCheckWithResult) where

import Control.Applicative ((<|>))
import Control.Exception (displayException)
import Control.Monad (void)
import HflDriver
import "QuickCheck" Test.QuickCheck (Args (..), Result (output), Testable, isSuccess, once, stdArgs)
import qualified "QuickCheck" Test.QuickCheck as Original
import "QuickCheck" Test.QuickCheck.Random (mkQCGen)

quickCheck :: Testable p => p -> IO ()
quickCheck = quickCheckWith stdArgs

quickCheckWith :: Testable p => Args -> p -> IO ()
quickCheckWith args = void . reporting Failed args

quickCheckResult :: Testable p => p -> IO Result
quickCheckResult = quickCheckWithResult stdArgs

quickCheckWithResult :: Testable p => Args -> p -> IO Result
quickCheckWithResult = reporting Refuted

reporting :: Testable p => (String -> Verdict) -> Args -> p -> IO Result
reporting failure args claim = runner (Original.quickCheckWithResult args claim) $ do
  path <- numbered
  if isWanted path
    then watch path (either (Failed . displayException) judge) (Original.quickCheckWithResult seeded claim)
    else Original.quickCheckWithResult args {chatty = False} (once True)
  where
    seeded = args {replay = replay args <|> Just (mkQCGen 1, 0)}
    judge result = if isSuccess result then Passed else failure (output result)
