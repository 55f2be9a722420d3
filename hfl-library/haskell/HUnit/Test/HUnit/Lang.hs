{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | The assertions that all others are made of.
module Test.HUnit.Lang
  ( Assertion, HUnitFailure (HUnitFailure), FailureReason (..), formatFailureReason, assertFailure, assertEqual, Result (..), performTestCase
  ) where

import Control.Exception (SomeException, fromException, throwIO, try)
import Control.Monad (mfilter)
import Data.Maybe (fromMaybe, listToMaybe)
import Hfl.Base.Stack (HasCallStack (..), SrcLoc, getCallStack)
import Hfl.Test

type Assertion = IO ()

data FailureReason = Reason String | ExpectedButGot (Maybe String) String String
  deriving (Eq, Show)

pattern HUnitFailure :: Maybe SrcLoc -> FailureReason -> HUnitFailure
pattern HUnitFailure place reason <- Concluded place (reasonOf -> reason)
  where
    HUnitFailure place reason = Concluded place (verdictOf reason)

instance Eq HUnitFailure where
  HUnitFailure place reason == HUnitFailure place' reason' = (place, reason) == (place', reason')

reasonOf :: Verdict -> FailureReason
reasonOf verdict = case comparison verdict of
  Just (Comparison expected actual _ _) -> ExpectedButGot (mfilter (not . null) (Just (detail verdict))) expected actual
  Nothing -> Reason (detail verdict)

verdictOf :: FailureReason -> Verdict
verdictOf (Reason why) = failed why
verdictOf (ExpectedButGot preface expected actual) = (failed (fromMaybe "" preface)) {comparison = Just (Comparison expected actual expected actual)}

formatFailureReason :: FailureReason -> String
formatFailureReason = explained . verdictOf

-- | It is placed at the outermost call.
failWith :: HasCallStack => Verdict -> IO a
failWith = throwIO . Concluded (snd <$> listToMaybe (reverse (getCallStack calls)))

assertFailure :: HasCallStack => String -> IO a
assertFailure message = failWith (failed message)

assertEqual :: (HasCallStack, Eq a, Show a) => String -> a -> a -> Assertion
assertEqual preface expected actual
  | actual == expected = return ()
  | otherwise = failWith (compared preface expected actual)

data Result = Success | Failure (Maybe SrcLoc) String | Error (Maybe SrcLoc) String
  deriving (Eq, Show)

performTestCase :: Assertion -> IO Result
performTestCase action = either result (const Success) <$> try action
  where
    result :: SomeException -> Result
    result thrown = case fromException thrown of
      Just (Concluded place verdict) -> Failure place (explained verdict)
      Nothing -> Error Nothing (show thrown)
