{-# LANGUAGE FlexibleInstances, MultiParamTypeClasses, TypeOperators, UndecidableInstances #-}

-- | test-framework's runners, over a tree whose tests report.
module HflDriver.TestFramework (defaultMain, defaultMainWithArgs, defaultMainWithOpts) where

import Control.Exception (displayException)
import Control.Monad (void)
import HflDriver
import System.Environment (getArgs)
import "test-framework" Test.Framework (RunnerOptions, interpretArgsOrExit)
import qualified "test-framework" Test.Framework as Original
import "test-framework" Test.Framework.Providers.API

defaultMain :: [Test] -> IO ()
defaultMain tests = defaultMainWithArgs tests =<< getArgs

defaultMainWithArgs :: [Test] -> [String] -> IO ()
defaultMainWithArgs tests arguments = defaultMainWithOpts tests =<< interpretArgsOrExit arguments

defaultMainWithOpts :: [Test] -> RunnerOptions -> IO ()
defaultMainWithOpts tests options = runner (go tests) (go (map (seeded . watched []) tests))
  where
    go = (`Original.defaultMainWithOpts` options)
    seeded = PlusTestOptions mempty {topt_seed = Just (FixedSeed 1)}

data Watched t = Watched Path t

instance Testlike i r t => Testlike i r (Watched t) where
  testTypeName (Watched _ test) = testTypeName test
  runTest options (Watched path test) = do
    (progress, action) <- runTest options test
    let judge result = if testSucceeded result then Passed else Failed (show result)
    return (progress, void (watch path (either (Failed . displayException) judge) (final progress <$ action)))

final :: i :~> r -> r
final (Finished result) = result
final (Improving _ rest) = final rest

watched :: Path -> Test -> Test
watched groups tree = case tree of
  Test name test
    | isWanted (groups ++ [name]) -> Test name (Watched (groups ++ [name]) test)
    | otherwise -> TestGroup name []
  TestGroup name trees -> TestGroup name (map (watched (groups ++ [name])) trees)
  PlusTestOptions options inner -> PlusTestOptions options (watched groups inner)
  BuildTestBracketed build -> BuildTestBracketed (fmap (\(inner, cleanUp) -> (watched groups inner, cleanUp)) build)
