-- | Groups tests of several kinds, and runs them.
module Test.Tasty
  ( TestName, TestTree, testGroup, defaultMain, localOption, withResource, Timeout (..), mkTimeout
  ) where

import Control.Exception (throwIO)
import Control.Monad (forM)
import Data.Char (isAlphaNum)
import Data.List (intercalate, isInfixOf, isSuffixOf)
import Hfl.QuickCheck.Run (Args (..), stdArgs)
import Hfl.Tasty
import Hfl.Test
import Hfl.Test.HandOver
import Hfl.Test.Options
import System.Environment (getArgs, lookupEnv)
import System.Exit (exitFailure, exitSuccess)
import Text.Read (readMaybe)

testGroup :: TestName -> [TestTree] -> TestTree
testGroup name trees = TestTree (\settings -> Group name <$> forM trees (\(TestTree build) -> build settings))

localOption :: IsOption v => v -> TestTree -> TestTree
localOption option (TestTree build) = TestTree (build . applyOption option)

-- | The first test that runs acquires the resource, and the last releases it.
withResource :: IO a -> (a -> IO ()) -> (IO a -> TestTree) -> TestTree
withResource acquire release inner = TestTree $ \settings -> do
  (perform, acquired) <- memoised (\() -> acquire)
  let outsideTest = errorWithoutStackTrace "withResource: the resource was used outside a test"
      TestTree build = inner (acquired >>= maybe outsideTest (either throwIO return))
      supplied test input = perform () >>= either throwIO (\_ -> test input)
  tree <- build settings
  return (Closing (acquired >>= mapM_ (mapM_ release)) [mapTests supplied tree])

defaultMain :: TestTree -> IO ()
defaultMain (TestTree build) = do
  variables <- forM variableOptions (\(variable, option) -> fmap ((option ++ "=") ++) <$> lookupEnv variable)
  arguments <- (concatMap (maybe [] pure) variables ++) <$> getArgs
  settings <- readOptions "tasty" options arguments (Settings stdArgs NoTimeout (const True))
  trees <- closed . keeping (isWanted settings) . pure <$> build settings
  failures <- runOrHandOver trees (return . failureCount) $ do
    failures <- sum <$> forM trees (\tree -> runTree (nameWidth 0 tree) 0 tree)
    let total = show (length (leaves trees))
    putStrLn $ if failures == 0
      then "\nAll " ++ total ++ " tests passed"
      else "\n" ++ show failures ++ " out of " ++ total ++ " tests failed"
    return failures
  if failures == 0 then exitSuccess else exitFailure

variableOptions :: [(String, String)]
variableOptions = [("TASTY_PATTERN", "--pattern"), ("TASTY_TIMEOUT", "--timeout"), ("TASTY_QUICKCHECK_TESTS", "--quickcheck-tests")]

options :: [Option Settings]
options =
  [ Option ["--pattern", "-p"] True (fmap (\wanted settings -> settings {isWanted = wanted}) . readPattern)
  , Option ["--timeout", "-t"] True (fmap applyOption . readTimeout)
  , numeric ["--quickcheck-tests"] (\n -> onProperties (\args -> args {maxSuccess = n}))
  , numeric ["--quickcheck-max-size"] (\n -> onProperties (\args -> args {maxSize = n}))
  , numeric ["--quickcheck-max-ratio"] (\n -> onProperties (\args -> args {maxDiscardRatio = n}))
  ] ++ ignored ["--hide-successes", "--quiet", "-q"] ["--color", "--ansi-tricks", "--num-threads", "-j", "--quickcheck-replay"]

-- | Of tasty's patterns: plain text, @/text/@ and @!/text/@.
readPattern :: String -> Maybe ([String] -> Bool)
readPattern ('!' : pattern@('/' : _)) = (not .) <$> readPattern pattern
readPattern pattern = case pattern of
  '/' : rest | (text, "/") <- break (`elem` "/\\") rest -> Just (contains text)
  _ | all (\c -> isAlphaNum c || c `elem` "._- ") pattern -> Just (contains pattern)
  _ -> Nothing
  where contains text path = text `isInfixOf` intercalate "." path

readTimeout :: String -> Maybe Timeout
readTimeout text = case [amount * scale | (unit, scale) <- units, unit `isSuffixOf` text, Just amount <- [number unit]] of
  microseconds : _ -> Just (Timeout (round microseconds) text)
  [] -> Nothing
  where
    units = [("ms", 1e3), ("s", 1e6), ("m", 6e7), ("h", 3.6e9), ("", 1e6 :: Double)]
    number unit = readMaybe (take (length text - length unit) text)

-- | The column that the longest name of a test reaches.
nameWidth :: Int -> Tree -> Int
nameWidth indent (Leaf name _) = indent + length name
nameWidth indent (Group _ inner) = maximum (0 : map (nameWidth (indent + 2)) inner)

-- | Prints each result and counts the failures.
runTree :: Int -> Int -> Tree -> IO Int
runTree width indent tree = case tree of
  Group name inner -> say name >> sum <$> forM inner (runTree width (indent + 2))
  Leaf name test -> do
    verdict <- runWhole test
    say (name ++ ": " ++ replicate (width - indent - length name) ' ' ++ if isFailure verdict then "FAIL" else "OK")
    mapM_ (say . ("  " ++)) (lines (prefix (outcome verdict) ++ explained verdict))
    return (fromEnum (isFailure verdict))
  where
    say line = putStrLn (replicate indent ' ' ++ line)
    prefix Crashed = "Exception: "
    prefix _ = ""
