-- | The combinators that build properties.
module Test.QuickCheck.Property
  ( Property, Testable (..), Discard (..)
  , forAll, forAllShow, forAllBlind, forAllShrink, forAllShrinkShow, forAllShrinkBlind, shrinking, noShrinking
  , (==>), (===), (=/=), total, ioProperty, idempotentIOProperty
  , (.&.), (.&&.), (.||.), conjoin, disjoin
  , counterexample, printTestCase, whenFail, whenFail', verbose, expectFailure
  , once, again, within, withMaxSuccess, mapSize
  , label, collect, classify, cover, tabulate, coverTable, checkCoverage, checkCoverageWith, stdConfidence
  ) where

import Control.Applicative ((<|>))
import Control.DeepSeq (NFData, rnf)
import Data.IORef
import Data.List (inits, tails)
import Hfl.QuickCheck.Gen
import Hfl.QuickCheck.Property
import Hfl.Test (Comparison (..))
import System.Timeout (timeout)

infixr 0 ==>
infix 4 ===, =/=
infixr 1 .&., .&&., .||.

forAll :: (Show a, Testable prop) => Gen a -> (a -> prop) -> Property
forAll gen = forAllShrink gen (const [])

forAllShow :: Testable prop => Gen a -> (a -> String) -> (a -> prop) -> Property
forAllShow gen = forAllShrinkShow gen (const [])

forAllBlind :: Testable prop => Gen a -> (a -> prop) -> Property
forAllBlind gen = forAllShrinkBlind gen (const [])

noShrinking :: Testable prop => prop -> Property
noShrinking claim = MkProperty (fmap (\trial -> Trial (attempt trial) []) (trials claim))

(==>) :: Testable prop => Bool -> prop -> Property
premise ==> claim = if premise then property claim else property Discard

(===), (=/=) :: (Eq a, Show a) => a -> a -> Property
x === y = deciding $ \notes -> if x == y then return Holds else do
  modifyIORef notes $ \old ->
    old {shown = (show x ++ " /= " ++ show y) : shown old, sides = Just (Comparison (show y) (show x) y x)}
  return Falsified
x =/= y = if x /= y then property True else counterexample (show x ++ " == " ++ show y) False

total :: NFData a => a -> Property
total = property . rnf

idempotentIOProperty :: Testable prop => IO prop -> Property
idempotentIOProperty = ioProperty

(.&.), (.&&.), (.||.) :: (Testable p, Testable q) => p -> q -> Property
p .&. q = forAllShow (elements [True, False]) side (\left -> if left then property p else property q)
  where side left = if left then "LHS" else "RHS"
p .&&. q = conjoin [property p, property q]
p .||. q = disjoin [property p, property q]

-- | A smaller counterexample to any part refutes the whole.
conjoin :: Testable prop => [prop] -> Property
conjoin claims = MkProperty (fmap (\parts -> Trial (every Holds parts) (concatMap variants parts)) (mapM trials claims))
  where
    every status [] _ = return status
    every status (part : rest) notes = do
      before <- readIORef notes
      result <- attempt part notes
      let goOn next = modifyIORef notes (\after -> after {shown = shown before, onFailure = onFailure before}) >> every next rest notes
      case result of
        Holds -> goOn status
        Discarded -> goOn Discarded
        _ -> return result

disjoin :: Testable prop => [prop] -> Property
disjoin claims = MkProperty (fmap anyOf (mapM trials claims))
  where
    anyOf parts = Trial (some Falsified parts)
      [anyOf (before ++ smaller : after) | (before, part : after) <- zip (inits parts) (tails parts), smaller <- variants part]
    some status [] _ = return status
    some status (part : rest) notes = attemptSafely part notes >>= \result -> case (result, status) of
      (Holds, _) -> return Holds
      (_, Discarded) -> some Discarded rest notes
      _ -> some result rest notes

printTestCase :: Testable prop => String -> prop -> Property
printTestCase = counterexample

whenFail, whenFail' :: Testable prop => IO () -> prop -> Property
whenFail action = noting (\notes -> notes {onFailure = onFailure notes >> action})
whenFail' = whenFail

verbose, expectFailure, checkCoverage :: Testable prop => prop -> Property
verbose = noting (\notes -> notes {isVerbose = True})
expectFailure = noting (\notes -> notes {mustFail = True})
checkCoverage = checkCoverageWith stdConfidence

checkCoverageWith :: Testable prop => Confidence -> prop -> Property
checkCoverageWith wanted = noting (\notes -> notes {confidence = confidence notes <|> Just wanted})

stdConfidence :: Confidence
stdConfidence = Confidence {certainty = 10 ^ (9 :: Int), tolerance = 0.9}

within :: Testable prop => Int -> prop -> Property
within microseconds = onAttempt $ \notes inner -> timeout microseconds inner >>= maybe (timedOut notes) return
  where
    timedOut notes = Falsified <$ modifyIORef notes (\old -> old {shown = complaint : shown old})
    complaint = "Timeout of " ++ show microseconds ++ " microseconds exceeded."

withMaxSuccess :: Testable prop => Int -> prop -> Property
withMaxSuccess count = noting (\notes -> notes {testsWanted = testsWanted notes <|> Just count})

mapSize :: Testable prop => (Int -> Int) -> prop -> Property
mapSize f = MkProperty . scale f . trials

label :: Testable prop => String -> prop -> Property
label name = noting (\notes -> notes {labelled = labelled notes ++ [name]})

collect :: (Show a, Testable prop) => a -> prop -> Property
collect = label . show

classify :: Testable prop => Bool -> String -> prop -> Property
classify applies name
  | applies = noting (\notes -> notes {classified = name : classified notes})
  | otherwise = property

cover :: Testable prop => Double -> Bool -> String -> prop -> Property
cover percent applies name = noting (\notes -> notes {required = ((Nothing, name), percent) : required notes}) . classify applies name

coverTable :: Testable prop => String -> [(String, Double)] -> prop -> Property
coverTable table shares = noting (\notes -> notes {required = [((Just table, name), percent) | (name, percent) <- shares] ++ required notes})

tabulate :: Testable prop => String -> [String] -> prop -> Property
tabulate table values = noting (\notes -> notes {tabulated = map ((,) table) values ++ tabulated notes})
