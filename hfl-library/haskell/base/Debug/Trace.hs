-- | Messages from pure code, on the standard error stream.
module Debug.Trace
  ( trace, traceId, traceShow, traceShowId, traceStack, traceIO, traceM, traceShowM, putTraceMsg
  , traceEvent, traceEventIO, traceMarker, traceMarkerIO
  , traceWith, traceShowWith, traceEventWith, flushEventLog
  ) where

import Hfl.Base.Handle
import Hfl.Base.Prim (unsafePerformIO)

-- The message is worked out first, so that the traces inside it come before it.
traceIO :: String -> IO ()
traceIO message = forceString message >> hPutStrLn stderr message

putTraceMsg :: String -> IO ()
putTraceMsg = traceIO

trace :: String -> a -> a
trace message x = unsafePerformIO (x <$ traceIO message)

traceId :: String -> String
traceId message = trace message message

traceShow :: Show a => a -> b -> b
traceShow x = trace (show x)

traceShowId :: Show a => a -> a
traceShowId x = traceShow x x

traceWith :: (a -> String) -> a -> a
traceWith describe x = trace (describe x) x

traceShowWith :: Show b => (a -> b) -> a -> a
traceShowWith f = traceWith (show . f)

traceStack :: String -> a -> a
traceStack = trace

traceM :: Applicative f => String -> f ()
traceM message = trace message (pure ())

traceShowM :: (Show a, Applicative f) => a -> f ()
traceShowM x = traceM (show x)

-- There is no event log, so these do what GHC's do when it is off.
traceEvent, traceMarker :: String -> a -> a
traceEvent _ x = x
traceMarker _ x = x

traceEventIO, traceMarkerIO :: String -> IO ()
traceEventIO _ = return ()
traceMarkerIO _ = return ()

traceEventWith :: (a -> String) -> a -> a
traceEventWith _ x = x

flushEventLog :: IO ()
flushEventLog = return ()
