-- | Ending the program.
module System.Exit (ExitCode (..), exitWith, exitFailure, exitSuccess, die) where

import Hfl.Base.Exception
import Hfl.Base.Handle
import Hfl.Base.IOError

data ExitCode = ExitSuccess | ExitFailure Int
  deriving (Eq, Ord, Show, Read)

instance Exception ExitCode

exitWith :: ExitCode -> IO a
exitWith (ExitFailure 0) = ioError (IOError Nothing InvalidArgument "exitWith" "ExitFailure 0" Nothing)
exitWith code = throwIO code

exitFailure :: IO a
exitFailure = exitWith (ExitFailure 1)

exitSuccess :: IO a
exitSuccess = exitWith ExitSuccess

die :: String -> IO a
die message = hPutStrLn stderr message >> exitFailure
