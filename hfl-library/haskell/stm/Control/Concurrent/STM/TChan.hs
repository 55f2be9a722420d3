-- | Transactional channels, which can have several readers of every item.
module Control.Concurrent.STM.TChan
  ( TChan, newTChan, newTChanIO, newBroadcastTChan, newBroadcastTChanIO, dupTChan, cloneTChan
  , readTChan, tryReadTChan, peekTChan, tryPeekTChan, writeTChan, unGetTChan, isEmptyTChan
  ) where

import Control.Applicative (optional)
import Hfl.STM

-- | A list whose last link is still empty.
newtype Link a = Link (TVar (Maybe (a, Link a)))

-- | The next link to read and the link to fill.
data TChan a = TChan (TVar (Link a)) (TVar (Link a))
  deriving (Eq)

newTChan, newBroadcastTChan :: STM (TChan a)
newTChan = newBroadcastTChan >>= dupTChan
newBroadcastTChan = TChan <$> newTVar unreadable <*> (newTVar Nothing >>= newTVar . Link)
  where
    unreadable = error "reading from a TChan created by newBroadcastTChan; use dupTChan first"

newTChanIO, newBroadcastTChanIO :: IO (TChan a)
newTChanIO = atomically newTChan
newBroadcastTChanIO = atomically newBroadcastTChan

dupTChan, cloneTChan :: TChan a -> STM (TChan a)
dupTChan (TChan _ back) = cloneTChan (TChan back back)
cloneTChan (TChan front back) = (`TChan` back) <$> (readTVar front >>= newTVar)

firstLink :: TChan a -> STM (Maybe (a, Link a))
firstLink (TChan front _) = readTVar front >>= \(Link link) -> readTVar link

readTChan, peekTChan :: TChan a -> STM a
readTChan channel@(TChan front _) = firstLink channel >>= maybe retry (\(x, next) -> x <$ writeTVar front next)
peekTChan channel = tryPeekTChan channel >>= maybe retry return

tryReadTChan, tryPeekTChan :: TChan a -> STM (Maybe a)
tryReadTChan = optional . readTChan
tryPeekTChan channel = fmap fst <$> firstLink channel

writeTChan, unGetTChan :: TChan a -> a -> STM ()
writeTChan (TChan _ back) x = do
  Link end <- readTVar back
  next <- Link <$> newTVar Nothing
  writeTVar end (Just (x, next))
  writeTVar back next
unGetTChan (TChan front _) x = readTVar front >>= \rest -> newTVar (Just (x, rest)) >>= writeTVar front . Link

isEmptyTChan :: TChan a -> STM Bool
isEmptyTChan channel = null <$> firstLink channel
