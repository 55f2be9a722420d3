-- | The loop that tests a property and shrinks its counterexample, and the replay of one input.
module Hfl.QuickCheck.Run
  ( Args (..), stdArgs, Result (..), isSuccess, search, checked, checkedByDefault
  ) where

import Control.Exception
import Control.Monad (mfilter, when)
import Data.IORef
import Data.List (intercalate)
import Data.Maybe (fromMaybe, listToMaybe, mapMaybe)
import Hfl.QuickCheck.Gen
import Hfl.QuickCheck.Property
import Hfl.QuickCheck.Statistics
import Hfl.Test

data Args = Args
  { replay :: Maybe (QCGen, Int)
  , maxSuccess :: Int
  , maxDiscardRatio :: Int
  , maxSize :: Int
  , chatty :: Bool
  , maxShrinks :: Int
  } deriving (Show, Read)

stdArgs :: Args
stdArgs = Args Nothing 100 10 100 True maxBound

data Result
  = Success {numTests :: Int, numDiscarded :: Int, output :: String}
  | GaveUp {numTests :: Int, numDiscarded :: Int, output :: String}
  | Failure
      { numTests :: Int, numDiscarded :: Int, numShrinks :: Int, usedSeed :: QCGen, usedSize :: Int
      , reason :: String, theException :: Maybe SomeException, output :: String, failingTestCase :: [String]
      }
  | NoExpectedFailure {numTests :: Int, numDiscarded :: Int, output :: String}
  deriving (Show)

isSuccess :: Result -> Bool
isSuccess Success {} = True
isSuccess _ = False

-- An input is the number of an attempt, its size, and the variant taken at each step of shrinking.
trialAt :: Args -> Property -> Input -> Trial
trialAt args claim (number : size : path) = foldl (\trial n -> variants trial !! n) start path
  where start = unGen (trials claim) (seedAt args number) size

seedAt :: Args -> Int -> QCGen
seedAt args number = case replay args of
  Just (seed, _) -> if number == 0 then seed else derived number seed
  Nothing -> derived number (mkQCGen 0)

-- | Sizes climb from 0 to the largest, in bigger steps if there are few tests, and with discards.
sizeAt :: Args -> Int -> Int -> Int -> Int
sizeAt args wanted passes recentDiscards = case replay args of
  Just (_, size) | passes == 0 && recentDiscards == 0 -> size
  _ -> min largest (climbed + recentDiscards `div` 10)
  where
    largest = max 1 (maxSize args)
    climbed = if wanted < largest then passes * largest `div` max 1 wanted else passes `mod` largest

-- | Makes one attempt. The inputs that passed before it count if it never ends.
attempted :: [Input] -> Input -> Trial -> IO (Status, Notes)
attempted passing input trial = do
  notes <- newIORef noNotes
  ifInterrupted (fmap (\sofar -> Verdict Failed (unlines ("On the input:" : arguments sofar)) Nothing passing input) (readIORef notes))
  status <- attemptSafely trial notes
  written <- readIORef notes
  when (isVerbose written) (putStrLn (unlines (heading status : arguments written)))
  return (status, written)
  where
    heading Holds = "Passed:"
    heading Discarded = "Skipped (precondition false):"
    heading _ = "Failed:"

arguments :: Notes -> [String]
arguments = reverse . shown

-- | Tests a property. The action is what it asked to have run on failure.
search :: Args -> Property -> IO (Result, Verdict, IO ())
search args claim = go (maxSuccess args) 0 0 0 [] []
  where
    go :: Int -> Int -> Int -> Int -> [Input] -> [Notes] -> IO (Result, Verdict, IO ())
    go !wanted !passes !discards !recent passing runs
      | passes >= wanted = case maybe Enough (`coverage` runs) (listToMaybe (mapMaybe confidence runs)) of
          Undecided | not (all isExhaustive runs) -> go (2 * max 50 passes) passes discards recent passing runs
          TooLittle -> finish (undercovered passes discards runs) passing
          _ -> finish (ending passes discards runs) passing
      | discards >= maxDiscardRatio args * wanted =
          finish (GaveUp passes discards ("*** Gave up! Passed only " ++ counted passes "test" ++ "; " ++ counted discards "discarded test" ++ ".\n")) passing
      | otherwise = do
          let input = [passes + discards, sizeAt args wanted passes recent]
              trial = trialAt args claim input
          (status, notes) <- attempted passing input trial
          -- A count that has been reached was raised since, to decide on coverage.
          let asked = fromMaybe wanted (mfilter (\count -> count > passes || null (confidence notes)) (testsWanted notes))
          case status of
            Holds -> go (if isExhaustive notes then 1 else asked) (passes + 1) discards 0 (input : passing) (notes : runs)
            Discarded -> go asked passes (discards + 1) (recent + 1) passing runs
            _ -> shrunk args passing input trial >>= refuted args claim (passes + 1) discards
    finish result passing =
      return (result, Verdict (if isSuccess result then Passed else Failed) (output result) Nothing (reverse passing) [], return ())

ending :: Int -> Int -> [Notes] -> Result
ending passes discards runs
  | any mustFail runs = NoExpectedFailure passes discards ("*** Failed! Passed " ++ tests ++ " (expected failure).\n")
  | otherwise = Success passes discards ("+++ OK, passed " ++ tests ++ dropped ++ distribution runs)
  where
    tests = counted passes "test"
    dropped = if discards == 0 then "" else "; " ++ show discards ++ " discarded"

undercovered :: Int -> Int -> [Notes] -> Result
undercovered passes discards runs
  | any mustFail runs = Success passes discards ("+++ OK, failed as expected. " ++ report)
  | otherwise = Failure passes discards 0 (mkQCGen 0) 0 "Insufficient coverage" Nothing ("*** Failed! " ++ report) []
  where report = "Insufficient coverage (after " ++ counted passes "test" ++ ")" ++ distribution runs

counted :: Int -> String -> String
counted n noun = show n ++ " " ++ noun ++ (if n == 1 then "" else "s")

-- | The smallest failing input that shrinking reaches. Its nearest passing
-- variants join the passing inputs, as they differ from it least.
shrunk :: Args -> [Input] -> Input -> Trial -> IO (Input, [Input])
shrunk args passing = from 0
  where
    from :: Int -> Input -> Trial -> IO (Input, [Input])
    from steps input trial = among 0 [] (if steps < maxShrinks args then variants trial else [])
      where
        among :: Int -> [Input] -> [Trial] -> IO (Input, [Input])
        among !n near candidates = try (evaluate candidates) >>= \found -> case found :: Either SomeException [Trial] of
          Right (candidate : rest) -> attempted passing (input ++ [n]) candidate >>= \(status, _) -> case status of
            Holds -> among (n + 1) ((input ++ [n]) : near) rest
            Discarded -> among (n + 1) near rest
            _ -> from (steps + 1) (input ++ [n]) candidate
          _ -> return (input, reverse passing ++ reverse (take 20 near))

-- | Reports a counterexample from a fresh attempt, in which random functions show only the calls that it makes.
refuted :: Args -> Property -> Int -> Int -> (Input, [Input]) -> IO (Result, Verdict, IO ())
refuted args claim tests discards (input@(number : size : path), passing) = do
  (status, notes) <- attempted passing input (trialAt args claim input)
  values <- mapM safely (arguments notes)
  let thrown = case status of Threw e -> Just e; _ -> Nothing
      cause = maybe (failed "") {comparison = sides notes} judge thrown
      (why, complaint) = case outcome cause of
        Crashed -> ("Exception: '" ++ intercalate " " (take 1 (lines (detail cause))) ++ "'", [])
        _ -> ("Falsified", lines (detail cause))
      after = " (after " ++ counted tests "test" ++ (if null path then "" else " and " ++ counted (length path) "shrink") ++ "):"
      report = unlines ((why ++ after) : values ++ complaint)
      printed = report ++ maybe "" (const (unlines (lines (explained cause {detail = ""})))) thrown
      failure = Failure tests discards (length path) (seedAt args number) size why thrown ("*** Failed! " ++ printed) values
      expected = "+++ OK, failed as expected. " ++ printed
  return $ case outcome cause of
    Skipped -> (failure, cause, return ())
    _ | mustFail notes -> (Success tests discards expected, passed {detail = expected}, return ())
      | otherwise -> (failure, cause {detail = report, passingInputs = passing, failingInput = input}, onFailure notes)
  where
    safely text = evaluate (foldr seq text text) `catch` \e ->
      return ("Exception thrown while showing test case: '" ++ show (e :: SomeException) ++ "'")

-- | A property as a test. A replay lets exceptions escape, so that their source can be named.
checked :: Testable prop => Args -> prop -> Test
checked args claim [] = fmap (\(_, verdict, _) -> verdict) (search args (property claim))
checked args claim input = do
  notes <- newIORef noNotes
  status <- attempt (trialAt args (property claim) input) notes
  written <- readIORef notes
  case status of
    Holds -> return passed
    Discarded -> return (skipped "discarded")
    Falsified -> return (failed "") {comparison = sides written}
    Threw thrown -> throwIO thrown

checkedByDefault :: Testable prop => prop -> Test
checkedByDefault = checked stdArgs
