-- Threads, boxes, channels and transactions, in ways whose results no scheduler can change.
import Control.Concurrent
import Control.Concurrent.STM
import Control.Exception
import Control.Monad
import System.Timeout (timeout)

together :: [IO ()] -> IO ()
together actions = mapM start actions >>= mapM_ takeMVar
  where
    start action = newEmptyMVar >>= \done -> done <$ forkFinally action (\_ -> putMVar done ())

attempt :: Show a => IO a -> IO ()
attempt action = try action >>= putStrLn . either (\e -> "threw " ++ show (e :: SomeException)) show

main :: IO ()
main = do
  counter <- newMVar (0 :: Int)
  together (replicate 8 (replicateM_ 500 (modifyMVar_ counter (\n -> yield >> return (n + 1)))))
  readMVar counter >>= print

  channel <- newChan
  copy <- dupChan channel
  together [threadDelay (n * 60000) >> writeChan channel n | n <- [3, 1, 2]]
  replicateM 3 (readChan channel) >>= print
  getChanContents copy >>= print . take 3

  (started, ended) <- (,) <$> newEmptyMVar <*> newEmptyMVar
  sleeper <- forkIO ((putMVar started () >> threadDelay 100000000) `catch` \e -> putMVar ended (e :: AsyncException))
  takeMVar started >> killThread sleeper >> takeMVar ended >>= print

  timeout 1000 (threadDelay 10000000) >>= print
  timeout 10000000 (timeout 1000 (newMVar () >>= \full -> threadDelay 10000000 >> putMVar full ())) >>= print
  timeout 1000 (forever (modifyMVar_ counter (evaluate . succ))) >>= \result -> print (result :: Maybe ())

  queue <- newTBQueueIO 2
  total <- newTVarIO (0 :: Int)
  together
    [ mapM_ (atomically . writeTBQueue queue) [1 .. 100]
    , replicateM_ 100 (atomically (readTBQueue queue >>= modifyTVar' total . (+)))
    , atomically (readTVar total >>= check . (> 5000))
    ]
  readTVarIO total >>= print
  attempt (atomically ((writeTVar total 1 >> retry) `orElse` readTVar total))
  attempt (atomically ((writeTVar total 2 >> throwSTM Overflow) `catchSTM` \Overflow -> readTVar total))
  attempt (atomically (writeTVar total 3 >> throwSTM Underflow) :: IO ())
  readTVarIO total >>= print

  broadcast <- newBroadcastTChanIO
  reader <- atomically (dupTChan broadcast <* mapM_ (writeTChan broadcast) "ab")
  atomically (unGetTChan reader 'z' >> replicateM 4 (tryReadTChan reader)) >>= print

  attempt (newEmptyMVar >>= takeMVar :: IO ())
  attempt (atomically retry :: IO ())
