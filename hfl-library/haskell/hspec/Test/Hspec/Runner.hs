-- | Runs a spec and prints its report.
module Test.Hspec.Runner
  ( hspec, hspecWith, hspecResult, hspecWithResult, runSpec
  , Config (..), ColorMode (..), defaultConfig, Summary (..), isSuccess, evaluateSummary
  ) where

import Control.Exception (catch)
import Control.Monad (foldM, forM_, unless)
import Data.List (intercalate)
import Data.Maybe (fromMaybe)
import Hfl.Hspec.Spec
import Hfl.QuickCheck.Gen (mkQCGen)
import Hfl.QuickCheck.Run (Args (..), stdArgs)
import Hfl.Test
import System.Exit (exitFailure)

data ColorMode = ColorAuto | ColorNever | ColorAlways deriving (Eq, Show)

data Config = Config
  { configFailFast :: Bool
    -- | The older spelling of 'configFailFast'.
  , configFastFail :: Bool
  , configDryRun :: Bool
  , configPrintCpuTime :: Bool
  , configColorMode :: ColorMode
  , configDiff :: Bool
  , configConcurrentJobs :: Maybe Int
  , configQuickCheckSeed :: Maybe Integer
  , configQuickCheckMaxSuccess :: Maybe Int
  , configQuickCheckMaxDiscardRatio :: Maybe Int
  , configQuickCheckMaxSize :: Maybe Int
  }

defaultConfig :: Config
defaultConfig = Config False False False False ColorAuto True Nothing Nothing Nothing Nothing Nothing

data Summary = Summary {summaryExamples :: Int, summaryFailures :: Int} deriving (Eq, Show)

instance Semigroup Summary where
  Summary a b <> Summary c d = Summary (a + c) (b + d)

instance Monoid Summary where
  mempty = Summary 0 0

isSuccess :: Summary -> Bool
isSuccess summary = summaryFailures summary == 0

evaluateSummary :: Summary -> IO ()
evaluateSummary summary = unless (isSuccess summary) exitFailure

hspec :: Spec -> IO ()
hspec = hspecWith defaultConfig

hspecWith :: Config -> Spec -> IO ()
hspecWith config spec = runSpec spec config >>= evaluateSummary

hspecResult :: Spec -> IO Summary
hspecResult = hspecWithResult defaultConfig

hspecWithResult :: Config -> Spec -> IO Summary
hspecWithResult = flip runSpec

runSpec :: Spec -> Config -> IO Summary
runSpec spec config = do
  trees <- selected (propertyArgs config) <$> specTrees spec
  runOrHandOver trees (Summary (length (leaves trees)) 0) (report config trees)

propertyArgs :: Config -> Args
propertyArgs config = stdArgs
  { replay = fmap (\seed -> (mkQCGen (fromInteger seed), 0)) (configQuickCheckSeed config)
  , maxSuccess = fromMaybe (maxSuccess stdArgs) (configQuickCheckMaxSuccess config)
  , maxDiscardRatio = fromMaybe (maxDiscardRatio stdArgs) (configQuickCheckMaxDiscardRatio config)
  , maxSize = fromMaybe (maxSize stdArgs) (configQuickCheckMaxSize config)
  }

-- | The focused items, or all if none is, without the groups that this leaves empty.
selected :: Args -> [SpecTree ()] -> [Tree]
selected args spec = concatMap keep spec
  where
    everything = not (any hasFocus spec)
    hasFocus (Described _ inner) = any hasFocus inner
    hasFocus (Specified _ item) = isFocused item
    keep (Described name inner) = [Group name kept | let kept = concatMap keep inner, not (null kept)]
    keep (Specified name item) = [Leaf name (itemTest item args ($ ())) | everything || isFocused item]

-- | The numbers of examples run and pending, and the failures, last first.
data Tally = Tally !Int !Int [(String, Verdict)]

report :: Config -> [Tree] -> IO Summary
report config trees = do
  putStrLn ""
  Tally examples waiting failures <- foldM (runTree config []) (Tally 0 0 []) trees
  unless (null failures) (putStrLn "\nFailures:")
  forM_ (zip [1 :: Int ..] (reverse failures)) $ \(number, (name, verdict)) -> do
    putStrLn ("\n  " ++ show number ++ ") " ++ name)
    mapM_ (putStrLn . ("       " ++)) (lines (explained verdict))
  putStrLn ""
  putStrLn $ intercalate ", " $
    [counted examples "example", counted (length failures) "failure"] ++ [show waiting ++ " pending" | waiting > 0]
  return (Summary examples (length failures))
  where counted n noun = show n ++ " " ++ noun ++ (if n == 1 then "" else "s")

runTree :: Config -> [String] -> Tally -> Tree -> IO Tally
runTree config groups tally@(Tally examples waiting failures) tree
  | (configFailFast config || configFastFail config) && not (null failures) = return tally
  | otherwise = case tree of
      Group name inner -> say name >> foldM (runTree config (groups ++ [name])) tally inner
      Leaf name test -> do
        verdict <- if configDryRun config then return passed else test [] `catch` (return . uncaught)
        case outcome verdict of
          Passed -> do
            mapM_ say (name : map ("  " ++) (lines (detail verdict)))
            return (Tally (examples + 1) waiting failures)
          Skipped -> do
            mapM_ say [name, "  # PENDING: " ++ detail verdict]
            return (Tally (examples + 1) (waiting + 1) failures)
          _ -> do
            say (name ++ " FAILED [" ++ show (length failures + 1) ++ "]")
            return (Tally (examples + 1) waiting ((qualified name, verdict) : failures))
  where
    say line = putStrLn (replicate (2 * length groups) ' ' ++ line)
    qualified name = unwords ([intercalate "." groups | not (null groups)] ++ [name])
    uncaught thrown = case judge thrown of
      Verdict {outcome = Crashed, detail = text} -> failed ("uncaught exception: " ++ exceptionName thrown ++ "\n" ++ text)
      verdict -> verdict
