-- | What every test framework has in common, and how it hands its tests to hfl.
module Hfl.Test
  ( Tree (..), Test, Input, leaves
  , Verdict (..), Outcome (..), Comparison (..), HUnitFailure (..)
  , passed, skipped, failed, compared, explained, isFailure
  , conclude, assertion, judge, runWhole, exceptionName
  , runOrHandOver, collect, wholeProgram
  , ifInterrupted, interrupted
  ) where

import Control.Exception
import Data.IORef
import Data.List (intercalate)
import Data.Typeable (typeOf)
import System.Exit (ExitCode (..))
import System.IO.Unsafe (unsafePerformIO)

data Tree = Group String [Tree] | Leaf String Test

type Test = Input -> IO Verdict

-- | Names one input of a property, so that it can be replayed alone. The
-- empty list asks for the whole test.
type Input = [Int]

-- The Rust side reads the next three types by position.
data Outcome = Passed | Skipped | Failed | Crashed

data Verdict = Verdict
  { outcome :: Outcome
  , detail :: String
  , comparison :: Maybe Comparison
  , passingInputs :: [Input]
  , failingInput :: Input
  }

-- | The expected and the actual value, as text and as they lie in the heap.
data Comparison = forall a. Comparison String String a a

-- | Ends a test early with a verdict.
data HUnitFailure = HUnitFailure Verdict

instance Show HUnitFailure where
  showsPrec d (HUnitFailure verdict) =
    showParen (d > 10) (showString "HUnitFailure " . shows (explained verdict))

instance Exception HUnitFailure

passed :: Verdict
passed = Verdict Passed "" Nothing [] []

skipped, failed :: String -> Verdict
skipped why = Verdict Skipped why Nothing [] []
failed why = Verdict Failed why Nothing [] []

-- | A failure with its preface, the expected value and the actual one.
compared :: Show a => String -> a -> a -> Verdict
compared preface expected actual =
  Verdict Failed preface (Just (Comparison (show expected) (show actual) expected actual)) [] []

isFailure :: Verdict -> Bool
isFailure verdict = case outcome verdict of
  Passed -> False
  Skipped -> False
  _ -> True

-- | A verdict as the runners print it.
explained :: Verdict -> String
explained verdict = intercalate "\n" (lines (detail verdict) ++ maybe [] sides (comparison verdict))
  where sides (Comparison expected actual _ _) = ["expected: " ++ expected, " but got: " ++ actual]

conclude :: Verdict -> IO a
conclude verdict = throwIO (HUnitFailure verdict)

-- | The test that passes unless the action throws.
assertion :: IO a -> Test
assertion action _ = action >> return passed

-- | The verdict on a test that threw.
judge :: SomeException -> Verdict
judge thrown = case fromException thrown of
  Just (HUnitFailure verdict) -> verdict
  Nothing -> Verdict Crashed (show thrown) Nothing [] []

exceptionName :: SomeException -> String
exceptionName (SomeException inner) = show (typeOf inner)

runWhole :: Test -> IO Verdict
runWhole test = test [] `catch` (return . judge)

-- | Every test, with the names of its groups and then its own.
leaves :: [Tree] -> [([String], Test)]
leaves trees = forest [] trees []
  where
    forest _ [] rest = rest
    forest path (Leaf name test : more) rest = (reverse (name : path), test) : forest path more rest
    forest path (Group name inner : more) rest = forest (name : path) inner (forest path more rest)

-- | The tests handed over so far, last first; 'Nothing' unless hfl is collecting.
{-# NOINLINE handedOver #-}
handedOver :: IORef (Maybe [(String, Test)])
handedOver = unsafePerformIO (newIORef Nothing)

-- | What a runner does: hand its tests over and answer as if all had passed,
-- or, in an ordinary run of the program, run them itself.
runOrHandOver :: [Tree] -> a -> IO a -> IO a
runOrHandOver trees allPassed run = readIORef handedOver >>= maybe run (add (leaves trees))
  where
    add [] tests = writeIORef handedOver (Just tests) >> return allPassed
    add ((path, test) : more) tests = do
      let name = intercalate "/" (filter (not . null) path)
      _ <- evaluate (foldr seq () name)
      add more ((name, test) : tests)

-- | The tests that a program hands over, and whether it then ended well.
collect :: IO a -> IO ([(String, Test)], Bool)
collect program = do
  writeIORef handedOver (Just [])
  ending <- try program
  tests <- readIORef handedOver
  writeIORef handedOver Nothing
  return (maybe [] reverse tests, either isSuccess (const True) ending)
  where isSuccess thrown = fromException thrown == Just ExitSuccess

-- | A program as one test, less whatever it hands over.
wholeProgram :: IO a -> Test
wholeProgram program input = do
  writeIORef handedOver (Just [])
  assertion program input `catch` \code -> return $ case code of
    ExitSuccess -> passed
    ExitFailure status -> failed ("exited with status " ++ show status)

{-# NOINLINE lastWords #-}
lastWords :: IORef (IO Verdict)
lastWords = unsafePerformIO (newIORef (return (failed "")))

-- | Leaves the verdict that stands if a budget cuts the running test short.
ifInterrupted :: IO Verdict -> IO ()
ifInterrupted = writeIORef lastWords

interrupted :: IO Verdict
interrupted = readIORef lastWords >>= id
