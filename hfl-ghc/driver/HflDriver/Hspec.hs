{-# LANGUAGE CPP #-}

-- | Hspec's runners, with a formatter that reports.
module HflDriver.Hspec (hspec, hspecWith, hspecResult, hspecWithResult, parallel) where

import Control.Applicative ((<|>))
import Control.Exception (displayException)
import Control.Monad.IO.Class (liftIO)
import Data.Maybe (fromMaybe)
import HflDriver
import System.Environment (getArgs, withArgs)
import "hspec" Test.Hspec (Spec, SpecWith)
import "hspec" Test.Hspec.Formatters
import "hspec" Test.Hspec.Runner hiding (Path, hspec, hspecResult, hspecWith, hspecWithResult)
import qualified "hspec" Test.Hspec.Runner as Original

hspec :: Spec -> IO ()
hspec = hspecWith defaultConfig

hspecResult :: Spec -> IO Summary
hspecResult = hspecWithResult defaultConfig

hspecWith :: Config -> Spec -> IO ()
hspecWithResult :: Config -> Spec -> IO Summary
#if MIN_VERSION_hspec(2,10,0)
hspecWith config spec = runner (Original.hspecWith config spec) (evaluateResult =<< run config spec)
hspecWithResult config spec = runner (Original.hspecWithResult config spec) (toSummary <$> run config spec)

run :: Config -> Spec -> IO SpecResult
run defaults spec = evalSpec defaults spec >>= \(config, forest) -> configured config (runSpecForest forest)
#else
hspecWith config spec = runner (Original.hspecWith config spec) (evaluateSummary =<< configured config (runSpec spec))
hspecWithResult config spec = runner (Original.hspecWithResult config spec) (configured config (runSpec spec))
#endif

-- | Tests take turns, or their counters would mix.
parallel :: SpecWith a -> SpecWith a
parallel = id

-- | Reads the suite's options, and overrules those that would hide a test.
configured :: Config -> (Config -> IO a) -> IO a
configured defaults go = do
  config <- readConfig defaults =<< getArgs
  withArgs [] . go $
    config
      { configFormat = Just (formatterToFormat reporter)
      , configFilterPredicate = Just (\path -> isWanted (flat path) && all ($ path) (configFilterPredicate config))
      , configQuickCheckSeed = configQuickCheckSeed config <|> Just 1
      , configConcurrentJobs = Just 1
#if MIN_VERSION_hspec(2,9,0)
      , configFailFast = False
#else
      , configFastFail = False
#endif
      }

reporter :: Formatter
reporter =
  silent
    { exampleStarted = liftIO . started . flat
    , exampleSucceeded = \path _ -> end path Passed
    , exampleFailed = \path _ -> end path . failure
    , examplePending = \path _ -> end path . Skipped . fromMaybe "pending"
    }
  where
    end :: ([String], String) -> Verdict -> FormatM ()
    end path = liftIO . ended (flat path)

failure :: FailureReason -> Verdict
failure NoReason = Failed ""
failure (Reason reason) = Failed reason
failure (ExpectedButGot remark expected actual) = Differed (fromMaybe "" remark) expected actual
failure (Error remark problem) = Failed (maybe "" (++ "\n") remark ++ displayException problem)

flat :: ([String], String) -> Path
flat (groups, name) = groups ++ [name]
