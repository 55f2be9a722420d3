-- | The parts of an 'IOException', and the exceptions of the run-time system.
module GHC.IO.Exception (module Exported) where

import Control.Exception as Exported (ArrayException (..), AssertionFailed (..), AsyncException (..), BlockedIndefinitelyOnMVar (..), BlockedIndefinitelyOnSTM (..), Deadlock (..), SomeAsyncException (..))
import Hfl.Base.IOError as Exported (IOError, IOErrorType (..), IOException (..), ioError, userError)
import System.Exit as Exported (ExitCode (..))
