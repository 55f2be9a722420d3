-- | Unbounded channels between threads.
module Control.Concurrent.Chan (Chan, newChan, writeChan, readChan, dupChan, getChanContents, writeList2Chan) where

import Control.Concurrent.MVar
import System.IO.Unsafe (unsafeInterleaveIO)

-- | A list whose last link is still empty.
data Link a = Link a (MVar (Link a))

-- | The next link to read and the link to fill.
data Chan a = Chan (MVar (MVar (Link a))) (MVar (MVar (Link a)))
  deriving (Eq)

newChan :: IO (Chan a)
newChan = newEmptyMVar >>= \end -> Chan <$> newMVar end <*> newMVar end

writeChan :: Chan a -> a -> IO ()
writeChan (Chan _ back) x = modifyMVarMasked_ back (\end -> newEmptyMVar >>= \next -> next <$ putMVar end (Link x next))

readChan :: Chan a -> IO a
readChan (Chan front _) = modifyMVar front (\link -> (\(Link x next) -> (next, x)) <$> readMVar link)

dupChan :: Chan a -> IO (Chan a)
dupChan (Chan _ back) = (`Chan` back) <$> (readMVar back >>= newMVar)

getChanContents :: Chan a -> IO [a]
getChanContents channel = unsafeInterleaveIO ((:) <$> readChan channel <*> getChanContents channel)

writeList2Chan :: Chan a -> [a] -> IO ()
writeList2Chan = mapM_ . writeChan
