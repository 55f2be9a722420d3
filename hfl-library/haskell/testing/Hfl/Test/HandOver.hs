-- | How a runner hands its tests to hfl. The program stops inside the runner's call, and goes on
-- once it has been told their outcomes.
module Hfl.Test.HandOver (Event (..), supervise, runOrHandOver, decline, failureCount, wholeProgram) where

import Control.Exception
import Control.Monad (when)
import Data.IORef
import Data.List (intercalate)
import Hfl.Base.Prim (primResume, primSuspend, unsafePerformIO)
import Hfl.Test
import System.Exit (ExitCode (..))

-- | Why a program has stopped. The Rust side reads this by position.
data Event
  = -- | Some named tests, and how to go on from the positions of their outcomes.
    Reached [(String, Test)] ([Int] -> IO Event)
  | -- | With whether it ended well.
    Ended Bool
  | -- | It asks for something that hfl lacks.
    Declined String

-- | It is off while tests run, so that a runner inside a test is part of that test.
{-# NOINLINE supervised #-}
supervised :: IORef Bool
supervised = unsafePerformIO (newIORef False)

supervise :: IO a -> IO Event
supervise program = do
  writeIORef supervised True
  Ended . either ((== Just ExitSuccess) . fromException) (const True) <$> try program

-- | What a runner does: have hfl run its tests and sum up their outcomes, or, in an ordinary
-- run of the program, run them itself.
runOrHandOver :: [Tree] -> ([Outcome] -> IO a) -> IO a -> IO a
runOrHandOver trees summarise run = readIORef supervised >>= \isSupervised ->
  if isSupervised then mapM named (leaves trees) >>= handOver >>= summarise else run
  where
    named (path, test) = do
      let name = intercalate "/" (filter (not . null) path)
      (name, test) <$ evaluate (foldr seq () name)

handOver :: [(String, Test)] -> IO [Outcome]
handOver tests = do
  answer <- newIORef []
  writeIORef supervised False
  primSuspend (\rest -> return (Reached tests (\outcomes -> writeIORef answer outcomes >> primResume rest)))
  writeIORef supervised True
  -- Left as it was, the reference does not count as an effect of the program's.
  map toEnum <$> readIORef answer <* writeIORef answer []

-- | Stops a suite that would give a result which cannot be trusted.
decline :: String -> IO a
decline why = do
  isSupervised <- readIORef supervised
  when isSupervised (primSuspend (\_ -> return (Declined why)))
  errorWithoutStackTrace why

failureCount :: [Outcome] -> Int
failureCount = length . filter (`elem` [Failed, Crashed])

-- | A program as one test.
wholeProgram :: IO a -> Test
wholeProgram program input = assertion program input `catch` \code -> return $ case code of
  ExitSuccess -> passed
  ExitFailure status -> failed ("exited with status " ++ show status)
