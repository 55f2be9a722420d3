-- | The program's arguments and environment variables.
module System.Environment
  ( getArgs, getProgName, getExecutablePath, getEnv, lookupEnv, setEnv, unsetEnv, withArgs, withProgName, getEnvironment
  ) where

import Hfl.Base.Host
import Hfl.Base.IOError
import Hfl.Base.IORef
import Hfl.Base.Mask
import Hfl.Base.Prim (unsafePerformIO)

-- The program changes only its own copies of these.
arguments :: IORef [String]
arguments = unsafePerformIO (primArguments >>= newIORef)

programName :: IORef String
programName = unsafePerformIO (primProgramName >>= newIORef)

environment :: IORef [(String, String)]
environment = unsafePerformIO (primEnvironment >>= newIORef)

getArgs :: IO [String]
getArgs = readIORef arguments

getProgName :: IO String
getProgName = reverse . takeWhile (/= '/') . reverse <$> readIORef programName

getExecutablePath :: IO FilePath
getExecutablePath = primProgramName

withArgs :: [String] -> IO a -> IO a
withArgs = holding arguments

withProgName :: String -> IO a -> IO a
withProgName = holding programName

holding :: IORef a -> a -> IO b -> IO b
holding ref value action = bracket (readIORef ref <* writeIORef ref value) (writeIORef ref) (const action)

getEnvironment :: IO [(String, String)]
getEnvironment = readIORef environment

lookupEnv :: String -> IO (Maybe String)
lookupEnv name = lookup name <$> getEnvironment

getEnv :: String -> IO String
getEnv name = lookupEnv name >>= maybe (ioError (IOError Nothing NoSuchThing "getEnv" "no environment variable" (Just name))) return

-- | An empty value removes the variable.
setEnv :: String -> String -> IO ()
setEnv name value
  | null name || '=' `elem` name = ioError (IOError Nothing InvalidArgument "setEnv" "" Nothing)
  | otherwise = noteEffect >> modifyIORef environment (\pairs -> filter ((/= name) . fst) pairs ++ [(name, value) | not (null value)])

unsetEnv :: String -> IO ()
unsetEnv name = setEnv name ""
