{-# LANGUAGE NoImplicitPrelude #-}

-- | Throwing and catching, and the exceptions of pure code.
module Hfl.Base.Exception
  ( Exception (..), SomeException (..), describeException
  , throw, throwIO, catch, evaluate, primRaise, primCatch
  ,  ErrorCall (..), error, errorWithoutStackTrace, undefined
  , ArithException (..), divideByZero, overflow
  , PatternMatchFail (..), patternFail, NonTermination (..), nonTermination
  , RecSelError (..), RecConError (..), RecUpdError (..), NoMethodError (..)
  ) where

import Hfl.Base.Core
import Hfl.Base.Ord
import Hfl.Base.Show
import Hfl.Base.Typeable

data SomeException = forall e. Exception e => SomeException e

class (Typeable e, Show e) => Exception e where
  toException :: e -> SomeException
  fromException :: SomeException -> Maybe e
  displayException :: e -> String
  toException e = SomeException e
  fromException (SomeException e) = cast e
  displayException e = show e

instance Show SomeException where
  showsPrec d (SomeException e) = showsPrec d e

instance Exception SomeException where
  toException e = e
  fromException e = Just e
  displayException (SomeException e) = displayException e

-- | The text reported for an exception that nothing caught.
describeException :: SomeException -> String
describeException e = show e

foreign import prim "raise" primRaise :: SomeException -> a
foreign import prim "catch" primCatch :: IO a -> (SomeException -> IO a) -> IO a
foreign import prim "noteUnmatched" noteUnmatched :: [a] -> ()

throw :: Exception e => e -> a
throw e = primRaise (toException e)

throwIO :: Exception e => e -> IO a
throwIO e = IO (\_ -> primRaise (toException e))

catch :: Exception e => IO a -> (e -> IO a) -> IO a
catch action handler = primCatch action (\thrown -> maybe (throwIO thrown) handler (fromException thrown))

evaluate :: a -> IO a
evaluate x = IO (\_ -> x `seq` Done x)

newtype ErrorCall = ErrorCall String

instance Eq ErrorCall where
  ErrorCall a == ErrorCall b = a == b

instance Ord ErrorCall where
  compare (ErrorCall a) (ErrorCall b) = compare a b

instance Show ErrorCall where
  show (ErrorCall message) = message

instance Exception ErrorCall

error :: [Char] -> a
error message = throw (ErrorCall message)

errorWithoutStackTrace :: [Char] -> a
errorWithoutStackTrace message = error message

undefined :: a
undefined = error "Prelude.undefined"

data ArithException = Overflow | Underflow | LossOfPrecision | DivideByZero | Denormal | RatioZeroDenominator

instance Eq ArithException where
  a == b = primConIndex a == primConIndex b

instance Ord ArithException where
  compare a b = compare (primConIndex a) (primConIndex b)

instance Show ArithException where
  show Overflow = "arithmetic overflow"
  show Underflow = "arithmetic underflow"
  show LossOfPrecision = "loss of precision"
  show DivideByZero = "divide by zero"
  show Denormal = "denormal"
  show RatioZeroDenominator = "Ratio has zero denominator"

instance Exception ArithException

-- These two are functions, so that each failure is raised afresh at its own call.
divideByZero :: () -> a
divideByZero _ = throw DivideByZero

overflow :: () -> a
overflow _ = throw Overflow

data NonTermination = NonTermination

instance Show NonTermination where
  show NonTermination = "<<loop>>"

instance Exception NonTermination

nonTermination :: a
nonTermination = throw NonTermination

-- | Fails a match, telling the VM which values no clause took.
patternFail :: String -> [a] -> b
patternFail message values = noteUnmatched values `seq` throw (PatternMatchFail message)

newtype PatternMatchFail = PatternMatchFail String

instance Show PatternMatchFail where
  show (PatternMatchFail message) = message

instance Exception PatternMatchFail

newtype RecSelError = RecSelError String

instance Show RecSelError where
  show (RecSelError message) = message

instance Exception RecSelError

newtype RecConError = RecConError String

instance Show RecConError where
  show (RecConError message) = message

instance Exception RecConError

newtype RecUpdError = RecUpdError String

instance Show RecUpdError where
  show (RecUpdError message) = message

instance Exception RecUpdError

newtype NoMethodError = NoMethodError String

instance Show NoMethodError where
  show (NoMethodError message) = message

instance Exception NoMethodError
