-- | Calls that hfl plants in the code under test, to watch or to overrule an expression.
module Hfl.Test.Probe (observed, called, shown, observations, substituted, substitute, evaluations) where

import Data.IORef
import Hfl.Base.Prim (unsafePerformIO)

data Observation = forall a. Observation !Int a

{-# NOINLINE notebook #-}
notebook :: IORef [Observation]
notebook = unsafePerformIO (newIORef [])

-- | The value, which is written down under a label once it has been evaluated.
{-# NOINLINE observed #-}
observed :: Int -> a -> a
observed label x = x `seq` unsafePerformIO (modifyIORef' notebook (Observation label x :) >> return x)

-- | The result of a call. Its text and those of the arguments are written down unevaluated.
called :: Int -> [String] -> (a -> String) -> a -> a
called label arguments display x = observed label (display x : arguments) `seq` x

-- | A value as an argument.
shown :: Show a => a -> String
shown x = showsPrec 11 x ""

-- | Last first.
observations :: IO [Observation]
observations = readIORef notebook

-- | Which alternative to give, at which evaluations, and how many there have been.
data Plan = Plan !Int (Int -> Bool) !Int

{-# NOINLINE plan #-}
plan :: IORef Plan
plan = unsafePerformIO (newIORef (Plan 0 (const False) 0))

-- | Asks for an alternative at some evaluations, counted from 0, or at all of them.
substitute :: Int -> Maybe [Int] -> IO ()
substitute choice moments = writeIORef plan (Plan choice (maybe (const True) (flip elem) moments) 0)

evaluations :: IO Int
evaluations = fmap (\(Plan _ _ count) -> count) (readIORef plan)

-- | The original value, unless one of the alternatives has been asked for.
{-# NOINLINE substituted #-}
substituted :: a -> [a] -> a
substituted original alternatives = unsafePerformIO $ do
  Plan choice isDue count <- readIORef plan
  writeIORef plan (Plan choice isDue (count + 1))
  return (if isDue count then alternatives !! choice else original)
