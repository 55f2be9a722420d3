-- | A suite's @main@.
module Hedgehog.Main (defaultMain) where

import Control.Monad (unless)
import System.Exit (exitFailure)

defaultMain :: [IO Bool] -> IO ()
defaultMain checks = sequence checks >>= \results -> unless (and results) exitFailure
