-- | Hedgehog's runners, which check one property at a time.
module HflDriver.Hedgehog (check, checkParallel, checkSequential) where

import Control.Exception (displayException)
import Control.Monad (forM)
import Control.Monad.IO.Class (MonadIO, liftIO)
import "hedgehog" Hedgehog (Group (..), Property)
import qualified "hedgehog" Hedgehog as Original
import "hedgehog" Hedgehog.Internal.Property (unGroupName, unPropertyName)
import HflDriver

check :: MonadIO m => Property -> m Bool
check claim = liftIO (runner plain (numbered >>= (`watched` plain)))
  where
    plain = Original.check claim

checkParallel :: MonadIO m => Group -> m Bool
checkParallel = checkSequential

checkSequential :: MonadIO m => Group -> m Bool
checkSequential whole@(Group group claims) = liftIO . runner (Original.checkSequential whole) $
  fmap and . forM claims $ \(name, claim) ->
    watched [unGroupName group, unPropertyName name] (Original.checkSequential (Group group [(name, claim)]))

-- | Hedgehog only prints why a property failed, so hfl takes the reason from the output.
watched :: Path -> IO Bool -> IO Bool
watched path test
  | isWanted path = watch path (either (Failed . displayException) judge) test
  | otherwise = return True
  where
    judge holds = if holds then Passed else Failed ""
