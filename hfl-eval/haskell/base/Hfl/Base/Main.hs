-- | Running a program's @main@.
module Hfl.Base.Main (runMain) where

import Hfl.Base.Exception
import Hfl.Base.Handle
import System.Exit

-- | Gives the exit status. Any other exception escapes, for the caller to explain.
runMain :: IO a -> IO Int
runMain main = (0 <$ main) `catch` (return . status) <* flushOutput
  where
    status ExitSuccess = 0
    status (ExitFailure code) = if code > 0 && code <= 255 then code else 255
    flushOutput = hFlush stdout `catch` \(_ :: IOError) -> return ()
