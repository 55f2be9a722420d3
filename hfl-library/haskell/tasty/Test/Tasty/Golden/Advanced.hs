-- | Golden tests with a comparison of their own.
module Test.Tasty.Golden.Advanced (goldenTest) where

import Control.Exception (tryJust)
import Control.Monad (guard)
import Hfl.Tasty
import Hfl.Test
import System.IO.Error (isDoesNotExistError)

goldenTest :: TestName -> IO a -> IO a -> (a -> a -> IO (Maybe String)) -> (a -> IO ()) -> TestTree
goldenTest name golden produce difference _ = leaf name $ \_ _ -> do
  actual <- produce
  tryJust (guard . isDoesNotExistError) golden >>= \found -> case found of
    Left () -> return (skipped "the golden value does not exist")
    Right expected -> maybe passed failed <$> difference expected actual
