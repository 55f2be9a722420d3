-- | Memory transactions.
module Control.Monad.STM (STM, atomically, retry, orElse, check, throwSTM, catchSTM) where

import Hfl.STM

check :: Bool -> STM ()
check holds = if holds then return () else retry
