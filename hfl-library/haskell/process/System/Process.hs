-- | hfl starts no process for a program. A module may name these, and whatever runs one stops as unsupported.
module System.Process (system, rawSystem, callCommand, callProcess, readProcess, readProcessWithExitCode) where

import Control.Exception (evaluate)
import Hfl.Base.Derive (stopUnsupported)
import System.Exit (ExitCode)

start :: String -> IO a
start command = evaluate (stopUnsupported ("hfl does not start processes, such as `" ++ command ++ "`"))

system :: String -> IO ExitCode
system = start

rawSystem :: String -> [String] -> IO ExitCode
rawSystem program _ = start program

callCommand :: String -> IO ()
callCommand = start

callProcess :: FilePath -> [String] -> IO ()
callProcess program _ = start program

readProcess :: FilePath -> [String] -> String -> IO String
readProcess program _ _ = start program

readProcessWithExitCode :: FilePath -> [String] -> String -> IO (ExitCode, String, String)
readProcessWithExitCode program _ _ = start program
