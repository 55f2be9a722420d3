-- | Requests to collect garbage. Nothing has a finaliser, so no program can tell whether they are met.
module System.Mem (performGC, performMajorGC, performMinorGC) where

performGC, performMajorGC, performMinorGC :: IO ()
performGC = return ()
performMajorGC = performGC
performMinorGC = performGC
