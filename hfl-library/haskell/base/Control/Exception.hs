{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | Throwing and catching exceptions.
module Control.Exception
  ( SomeException (..), Exception (..), IOException, ArithException (..), ArrayException (..), AssertionFailed (..)
  , NonTermination (..), NoMethodError (..), PatternMatchFail (..), RecConError (..), RecSelError (..)
  , RecUpdError (..), ErrorCall (.., ErrorCallWithLocation), TypeError (..), module Hfl.Base.Async
  , throw, throwIO, throwTo, ioError, catch, catches, Handler (..), catchJust, handle, handleJust, try, tryJust
  , evaluate, mapException, assert
  , mask, mask_, uninterruptibleMask, uninterruptibleMask_, MaskingState (..), getMaskingState
  , interruptible, allowInterrupt, bracket, bracket_, bracketOnError, finally, onException
  ) where

import Hfl.Base.Async
import Hfl.Base.Exception
import Hfl.Base.IOError
import Hfl.Base.Mask
import Hfl.Base.Prim (unsafePerformIO)
import Hfl.Scheduler (throwTo)

data ArrayException = IndexOutOfBounds String | UndefinedElement String
  deriving (Eq, Ord)

instance Show ArrayException where
  show e = case e of
    IndexOutOfBounds detail -> "array index out of range" ++ explain detail
    UndefinedElement detail -> "undefined array element" ++ explain detail
    where
      explain detail = if null detail then "" else ": " ++ detail

instance Exception ArrayException

newtype AssertionFailed = AssertionFailed String

instance Show AssertionFailed where
  show (AssertionFailed message) = message

instance Exception AssertionFailed

newtype TypeError = TypeError String

instance Show TypeError where
  show (TypeError message) = message

instance Exception TypeError

assert :: Bool -> a -> a
assert holds x = if holds then x else throw (AssertionFailed "Assertion failed")

data Handler a = forall e. Exception e => Handler (e -> IO a)

instance Functor Handler where
  fmap f (Handler handler) = Handler (fmap f . handler)

catches :: IO a -> [Handler a] -> IO a
catches action handlers = primCatch action (\thrown -> foldr (offer thrown) (throwIO thrown) handlers)
  where
    offer :: SomeException -> Handler b -> IO b -> IO b
    offer thrown (Handler handler) others = maybe others handler (fromException thrown)

catchJust :: Exception e => (e -> Maybe b) -> IO a -> (b -> IO a) -> IO a
catchJust select action handler = primCatch action (\thrown -> maybe (throwIO thrown) handler (fromException thrown >>= select))

handle :: Exception e => (e -> IO a) -> IO a -> IO a
handle handler action = catch action handler

handleJust :: Exception e => (e -> Maybe b) -> (b -> IO a) -> IO a -> IO a
handleJust select handler action = catchJust select action handler

try :: Exception e => IO a -> IO (Either e a)
try action = tryJust Just action

tryJust :: Exception e => (e -> Maybe b) -> IO a -> IO (Either b a)
tryJust select action = catchJust select (fmap Right action) (return . Left)

mapException :: (Exception e1, Exception e2) => (e1 -> e2) -> a -> a
mapException convert x = unsafePerformIO (catch (evaluate x) (throwIO . convert))

allowInterrupt :: IO ()
allowInterrupt = interruptible (return ())

-- | hfl's errors carry no call stack.
pattern ErrorCallWithLocation :: String -> String -> ErrorCall
pattern ErrorCallWithLocation message place <- ((,"") -> (ErrorCall message, place))
  where
    ErrorCallWithLocation message _ = ErrorCall message
