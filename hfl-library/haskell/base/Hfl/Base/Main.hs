-- | Running a program's @main@.
module Hfl.Base.Main (runMain) where

import Control.Exception
import Control.Monad (guard)
import Hfl.Base.Handle
import Hfl.Base.IOError
import System.Exit

-- | Gives the exit status. Any other exception escapes, for the caller to explain.
runMain :: IO a -> IO Int
runMain main = handleJust closedPipe (\() -> return 0) (handle (return . status) (0 <$ main))
  where
    status ExitSuccess = 0
    status (ExitFailure code) = if code > 0 && code <= 255 then code else 255
    closedPipe e = guard (ioe_type e == ResourceVanished && ioe_handle e == Just stdout)
