-- | Runs a spec and prints its report.
module Test.Hspec.Runner
  ( hspec, hspecWith, hspecResult, hspecWithResult, runSpec, readConfig
  , Config (..), ColorMode (..), Path, defaultConfig, configAddFilter
  , Summary (..), isSuccess, evaluateSummary
  ) where

import Control.Exception (catch)
import Control.Monad (foldM, forM_, unless)
import Data.List (intercalate)
import Hfl.Hspec.Config
import Hfl.Hspec.Spec
import Hfl.Test
import Hfl.Test.HandOver
import System.Environment (getArgs, withArgs)
import System.Exit (exitFailure)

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
hspecWith config spec = hspecWithResult config spec >>= evaluateSummary

hspecResult :: Spec -> IO Summary
hspecResult = hspecWithResult defaultConfig

hspecWithResult :: Config -> Spec -> IO Summary
hspecWithResult defaults spec = getArgs >>= readConfig defaults >>= withArgs [] . runSpec spec

runSpec :: Spec -> Config -> IO Summary
runSpec spec config = do
  trees <- selected config <$> specTrees spec
  runOrHandOver trees (\outcomes -> return (Summary (length outcomes) (failureCount outcomes))) (report config trees)

-- | The items that are in focus and pass the filters.
selected :: Config -> [SpecTree ()] -> [Tree]
selected config spec = closed (keeping (isSelected config) (concatMap convert spec))
  where
    everything = not (configFocusedOnly config || any hasFocus spec)
    convert (Described name inner) = [Group name (concatMap convert inner)]
    convert (CleanedUp action inner) = [Closing action (concatMap convert inner)]
    convert (Specified name item) = [Leaf name (test item) | everything || isFocused item]
    test item
      | configDryRun config = \_ -> return (skipped "a dry run")
      | configFailOnFocused config && isFocused item = \_ -> return (failed "item is focused; failing due to --fail-on-focused")
      | configFailOnPending config = \input -> refusePending <$> plain input `catch` \(Concluded _ verdict) -> return verdict
      | otherwise = plain
      where plain = itemTest item (propertyArgs config) ($ ())
    refusePending verdict = if outcome verdict == Skipped then failed "item is pending; failing due to --fail-on=pending" else verdict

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
