-- | The exceptions of threads and of the run-time system.
module Hfl.Base.Async (module Hfl.Base.Async) where

import Hfl.Base.Exception
import Hfl.Base.Typeable

data SomeAsyncException = forall e. Exception e => SomeAsyncException e

instance Show SomeAsyncException where
  showsPrec d (SomeAsyncException e) = showsPrec d e

instance Exception SomeAsyncException

asyncExceptionToException :: Exception e => e -> SomeException
asyncExceptionToException e = toException (SomeAsyncException e)

asyncExceptionFromException :: Exception e => SomeException -> Maybe e
asyncExceptionFromException thrown = fromException thrown >>= \(SomeAsyncException e) -> cast e

data AsyncException = StackOverflow | HeapOverflow | ThreadKilled | UserInterrupt
  deriving (Eq, Ord)

instance Show AsyncException where
  show StackOverflow = "stack overflow"
  show HeapOverflow = "heap overflow"
  show ThreadKilled = "thread killed"
  show UserInterrupt = "user interrupt"

instance Exception AsyncException where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

data BlockedIndefinitelyOnMVar = BlockedIndefinitelyOnMVar

instance Show BlockedIndefinitelyOnMVar where
  show _ = "thread blocked indefinitely in an MVar operation"

instance Exception BlockedIndefinitelyOnMVar

data BlockedIndefinitelyOnSTM = BlockedIndefinitelyOnSTM

instance Show BlockedIndefinitelyOnSTM where
  show _ = "thread blocked indefinitely in an STM transaction"

instance Exception BlockedIndefinitelyOnSTM

data Deadlock = Deadlock

instance Show Deadlock where
  show _ = "<<deadlock>>"

instance Exception Deadlock

data NestedAtomically = NestedAtomically

instance Show NestedAtomically where
  show _ = "Control.Concurrent.STM.atomically was nested"

instance Exception NestedAtomically
