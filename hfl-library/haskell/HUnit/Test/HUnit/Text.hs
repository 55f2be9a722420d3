-- | HUnit's runner, which reports in text.
module Test.HUnit.Text
  ( PutText (..), putTextToHandle, putTextToShowS
  , runTestText, runTestTT, runTestTTAndExit, showPath, showCounts
  ) where

import Control.Monad (foldM, when)
import Data.List (intercalate)
import Hfl.Test hiding (Test)
import Hfl.Test.HandOver (runOrHandOver)
import System.Exit (exitFailure, exitSuccess)
import System.IO (Handle, hPutStr, stderr)
import Test.HUnit.Base

-- | Takes each line of the report, with whether it is meant to stay.
data PutText st = PutText (String -> Bool -> st -> IO st) st

-- | The state is the width of the progress line that is to be wiped.
putTextToHandle :: Handle -> Bool -> PutText Int
putTextToHandle handle showProgress = PutText put 0
  where
    put line True width = hPutStr handle (wipe width ++ line ++ "\n") >> return 0
    put line False width
      | showProgress = hPutStr handle ('\r' : line) >> return (length line)
      | otherwise = return width
    wipe width = if width == 0 then "" else "\r" ++ replicate width ' ' ++ "\r"

putTextToShowS :: PutText ShowS
putTextToShowS = PutText put id
  where put line stays before = return (if stays then before . showString line . showChar '\n' else before)

runTestText :: PutText st -> Test -> IO (Counts, st)
runTestText (PutText put start) root = runOrHandOver trees summarise $ do
  (counts, state) <- foldM runCase (Counts total 0 0 0, start) tests
  final <- put (showCounts counts) True state
  return (counts, final)
  where
    tests = zip (testCasePaths root) (assertions root)
    total = length tests
    summarise outcomes =
      let count kinds = length (filter (`elem` kinds) outcomes)
      in return (Counts total total (count [Crashed]) (count [Failed]), start)
    trees = [Leaf (testName path) (assertion action) | (path, action) <- tests]
    runCase (before, state) (path, action) = do
      shown <- put (showCounts before) False state
      verdict <- runWhole (assertion action)
      let counts = before {tried = tried before + 1}
          report heading = put (heading ++ showPath path ++ "\n" ++ explained verdict) True shown
          titled named unnamed = report (if null path then unnamed else named)
      case outcome verdict of
        Passed -> return (counts, shown)
        Crashed -> (,) counts {errors = errors counts + 1} <$> titled "### Error in:   " "### Error:"
        _ -> (,) counts {failures = failures counts + 1} <$> titled "### Failure in: " "### Failure:"

assertions :: Test -> [Assertion]
assertions (TestCase action) = [action]
assertions (TestLabel _ inner) = assertions inner
assertions (TestList tests) = concatMap assertions tests

-- | A test's labels, with its positions in the lists where it has none.
testName :: Path -> String
testName = intercalate "/" . names . reverse
  where
    names (ListItem _ : rest@(Label _ : _)) = names rest
    names (ListItem n : rest) = show n : names rest
    names (Label name : rest) = name : names rest
    names [] = []

runTestTT :: Test -> IO Counts
runTestTT root = fst <$> runTestText (putTextToHandle stderr True) root

runTestTTAndExit :: Test -> IO ()
runTestTTAndExit root = do
  counts <- runTestTT root
  when (errors counts + failures counts > 0) exitFailure
  exitSuccess

showCounts :: Counts -> String
showCounts (Counts total done crashed wrong) =
  "Cases: " ++ show total ++ "  Tried: " ++ show done ++ "  Errors: " ++ show crashed ++ "  Failures: " ++ show wrong

showPath :: Path -> String
showPath = intercalate ":" . map node . reverse
  where
    node (ListItem n) = show n
    node (Label name)
      | ':' `elem` name || show name /= "\"" ++ name ++ "\"" = show name
      | otherwise = name
