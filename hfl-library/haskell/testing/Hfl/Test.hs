-- | What every test framework has in common.
module Hfl.Test
  ( Tree (..), Test, Input, leaves, keeping, closed, mapTests, memoised
  , Verdict (..), Outcome (..), Comparison (..), HUnitFailure (..)
  , passed, skipped, failed, compared, explained, isFailure, fromDifference
  , conclude, assertion, judge, runWhole, exceptionName
  , ifInterrupted, interrupted
  ) where

import Control.Exception
import Data.IORef
import Data.List (intercalate)
import Data.Typeable (typeOf)
import Hfl.Base.Prim (unsafePerformIO)
import Hfl.Base.Stack (SrcLoc)

data Tree
  = Group String [Tree]
  | Leaf String Test
  | -- | An action to run after whichever of some tests are selected. A runner is given 'closed' trees.
    Closing (IO ()) [Tree]

type Test = Input -> IO Verdict

-- | Names one input of a property, so that it can be replayed alone. The
-- empty list asks for the whole test.
type Input = [Int]

-- The Rust side reads the next three types by position.
data Outcome = Passed | Skipped | Failed | Crashed
  deriving (Eq, Enum)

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
data HUnitFailure = Concluded (Maybe SrcLoc) Verdict

instance Show HUnitFailure where
  showsPrec d (Concluded _ verdict) =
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
conclude verdict = throwIO (Concluded Nothing verdict)

-- | The test that passes unless the action throws.
assertion :: IO a -> Test
assertion action _ = action >> return passed

-- | The verdict on a test that threw.
judge :: SomeException -> Verdict
judge thrown = case fromException thrown of
  Just (Concluded _ verdict) -> verdict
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

-- | Keeps the tests whose paths satisfy a predicate, and the groups that this leaves with any.
keeping :: ([String] -> Bool) -> [Tree] -> [Tree]
keeping isWanted = concatMap keep
  where
    keep leaf@(Leaf name _) = [leaf | isWanted [name]]
    keep (Group name inner) = [Group name kept | let kept = keeping (isWanted . (name :)) inner, not (null kept)]
    keep (Closing close inner) = [Closing close kept | let kept = keeping isWanted inner, not (null kept)]

-- | Makes each closing action part of the last test under it.
closed :: [Tree] -> [Tree]
closed = concatMap close . keeping (const True)
  where
    close (Closing action inner) = atLast (\test input -> test input `finally` action) (closed inner)
    close (Group name inner) = [Group name (closed inner)]
    close leaf = [leaf]
    atLast change trees = init trees ++ case last trees of
      Leaf name test -> [Leaf name (change test)]
      Group name inner -> [Group name (atLast change inner)]

mapTests :: (Test -> Test) -> Tree -> Tree
mapTests change (Leaf name test) = Leaf name (change test)
mapTests change (Group name inner) = Group name (map (mapTests change) inner)
mapTests change (Closing close inner) = Closing close (map (mapTests change) inner)

-- | An action that is performed once, and the result of that if it has been.
memoised :: (b -> IO a) -> IO (b -> IO (Either SomeException a), IO (Maybe (Either SomeException a)))
memoised action = do
  kept <- newIORef Nothing
  let firstCall x = try (action x) >>= \result -> result <$ writeIORef kept (Just result)
  return (\x -> readIORef kept >>= maybe (firstCall x) return, readIORef kept)

-- | Two texts from shortly before their first difference.
fromDifference :: String -> String -> (String, String)
fromDifference expected actual = go expected actual (drop lead expected) (drop lead actual)
  where
    lead = 200
    go (_ : left) (_ : right) (x : xs) (y : ys) | x == y = go left right xs ys
    go left right _ _ = ('…' : left, '…' : right)

{-# NOINLINE lastWords #-}
lastWords :: IORef (IO Verdict)
lastWords = unsafePerformIO (newIORef (return (failed "")))

-- | Leaves the verdict that stands if a budget cuts the running test short.
ifInterrupted :: IO Verdict -> IO ()
ifInterrupted = writeIORef lastWords

interrupted :: IO Verdict
interrupted = readIORef lastWords >>= id
