-- | Semaphores.
module Control.Concurrent.QSem (QSem, newQSem, waitQSem, signalQSem) where

import Control.Concurrent.Chan
import Control.Monad (replicateM_)

-- | One token for each free unit.
newtype QSem = QSem (Chan ())

newQSem :: Int -> IO QSem
newQSem units
  | units < 0 = fail "newQSem: Initial quantity must be non-negative"
  | otherwise = newChan >>= \tokens -> QSem tokens <$ replicateM_ units (writeChan tokens ())

waitQSem, signalQSem :: QSem -> IO ()
waitQSem (QSem tokens) = readChan tokens
signalQSem (QSem tokens) = writeChan tokens ()
