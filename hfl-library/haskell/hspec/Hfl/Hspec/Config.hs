-- | Hspec's settings, and the arguments and files that change them.
module Hfl.Hspec.Config
  ( Config (..), ColorMode (..), Path, defaultConfig, configAddFilter, readConfig, isSelected, propertyArgs
  ) where

import Control.Exception (IOException, catch)
import Data.Char (isSpace)
import Data.List (intercalate, isInfixOf)
import Data.Maybe (fromMaybe)
import Hfl.QuickCheck.Gen (mkQCGen)
import Hfl.QuickCheck.Run (Args (..), stdArgs)
import Hfl.Test.Options
import System.Environment (lookupEnv)

data ColorMode = ColorAuto | ColorNever | ColorAlways deriving (Eq, Show)

-- | An item's groups, and its own text.
type Path = ([String], String)

data Config = Config
  { configIgnoreConfigFile :: Bool
  , configFailFast :: Bool
    -- | The older spelling of 'configFailFast'.
  , configFastFail :: Bool
  , configDryRun :: Bool
  , configFocusedOnly :: Bool
  , configFailOnFocused :: Bool
  , configFailOnPending :: Bool
  , configPrintCpuTime :: Bool
  , configColorMode :: ColorMode
  , configDiff :: Bool
  , configConcurrentJobs :: Maybe Int
  , configFilterPredicate :: Maybe (Path -> Bool)
  , configSkipPredicate :: Maybe (Path -> Bool)
  , configQuickCheckSeed :: Maybe Integer
  , configQuickCheckMaxSuccess :: Maybe Int
  , configQuickCheckMaxDiscardRatio :: Maybe Int
  , configQuickCheckMaxSize :: Maybe Int
  }

defaultConfig :: Config
defaultConfig =
  Config False False False False False False False False ColorAuto True Nothing Nothing Nothing Nothing Nothing Nothing Nothing

configAddFilter :: (Path -> Bool) -> Config -> Config
configAddFilter wanted config = config {configFilterPredicate = wanted `orElse` configFilterPredicate config}

orElse :: (Path -> Bool) -> Maybe (Path -> Bool) -> Maybe (Path -> Bool)
orElse new old = Just (\path -> new path || any ($ path) old)

isSelected :: Config -> [String] -> Bool
isSelected config names = all ($ path) (configFilterPredicate config) && not (any ($ path) (configSkipPredicate config))
  where path = (init names, last names)

-- | A pattern may be part of the path with slashes, or of the sentence that a failure is headed by.
matches :: String -> Path -> Bool
matches pattern (groups, requirement) = any (pattern `isInfixOf`) [slashed, sentence]
  where
    slashed = "/" ++ intercalate "/" (groups ++ [requirement]) ++ "/"
    (names, phrases) = break (any isSpace) groups
    sentence = concatMap (++ separator) ([intercalate "." names | not (null names)] ++ phrases) ++ requirement
    separator = if length phrases + min 1 (length names) == 1 then " " else ", "

propertyArgs :: Config -> Args
propertyArgs config = stdArgs
  { replay = fmap (\seed -> (mkQCGen (fromInteger seed), 0)) (configQuickCheckSeed config)
  , maxSuccess = fromMaybe (maxSuccess stdArgs) (configQuickCheckMaxSuccess config)
  , maxDiscardRatio = fromMaybe (maxDiscardRatio stdArgs) (configQuickCheckMaxDiscardRatio config)
  , maxSize = fromMaybe (maxSize stdArgs) (configQuickCheckMaxSize config)
  }

-- | Applies the package's @.hspec@ file, then @HSPEC_OPTIONS@, then the arguments.
readConfig :: Config -> [String] -> IO Config
readConfig config arguments = do
  let isIgnored = configIgnoreConfigFile config || "--ignore-dot-hspec" `elem` arguments
  file <- if isIgnored then return "" else readFile ".hspec" `catch` \(_ :: IOException) -> return ""
  variable <- fromMaybe "" <$> lookupEnv "HSPEC_OPTIONS"
  readOptions "Hspec" options (shellWords file ++ shellWords variable ++ arguments) config

shellWords :: String -> [String]
shellWords text = case dropWhile isSpace text of
  "" -> []
  start -> let (word, rest) = outside start in word : shellWords rest
  where
    outside (c : rest)
      | c `elem` "\"'" = let (quoted, after) = break (== c) rest in (quoted, "") <> outside (drop 1 after)
      | not (isSpace c) = ([c], "") <> outside rest
    outside rest = ("", rest)

options :: [Option Config]
options =
  [ valued ["--match", "-m"] (configAddFilter . matches)
  , valued ["--skip"] (\pattern config -> config {configSkipPredicate = matches pattern `orElse` configSkipPredicate config})
  , flag ["--dry-run"] (\config -> config {configDryRun = True})
  , flag ["--focused-only"] (\config -> config {configFocusedOnly = True})
  , flag ["--fail-on-focused", "--fail-on=focused"] (\config -> config {configFailOnFocused = True})
  , flag ["--strict"] (\config -> config {configFailOnFocused = True, configFailOnPending = True})
  , flag ["--fail-on=pending"] (\config -> config {configFailOnPending = True})
  , flag ["--fail-fast"] (\config -> config {configFailFast = True})
  , numeric ["--seed"] (\n config -> config {configQuickCheckSeed = Just n})
  , numeric ["--qc-max-success", "-a"] (\n config -> config {configQuickCheckMaxSuccess = Just n})
  , numeric ["--qc-max-discard"] (\n config -> config {configQuickCheckMaxDiscardRatio = Just n})
  , numeric ["--qc-max-size"] (\n config -> config {configQuickCheckMaxSize = Just n})
  ] ++ ignored
    [ "--ignore-dot-hspec", "--color", "--no-color", "--diff", "--no-diff", "--times", "--no-times", "--pretty", "--no-pretty"
    , "--unicode", "--no-unicode", "--print-cpu-time", "--print-slow-items", "--randomize", "--no-randomize"
    , "--rerun", "-r", "--rerun-all-on-success", "--no-fail-fast", "--fail-on=empty"
    ]
    ["--format", "-f", "--jobs", "-j", "--failure-report", "--qc-max-shrinks", "--depth", "--diff-context", "--print-slow-items"]
