-- | What traced code calls, to write the machine's log of calls. A call is known by a ticket,
-- which is negative if the log does not keep it.
module Hfl.Trace (entered, returning, taking, observed, at) where

import Hfl.Base.Prim (primCoerce, primIntAdd)

foreign import prim "traceCall" traceCall :: Int -> Int -> Int -> Int
foreign import prim "traceValues" traceValues :: Int -> [a] -> ()
foreign import prim "traceClause" traceClause :: Int -> Int -> ()
foreign import prim "traceObserver" traceObserver :: (a -> a) -> (a -> a) -> Int
foreign import prim "traceApplication" traceApplication :: Int -> [a] -> ()

-- | Marks a ticket with the place where its call names a function.
at :: Int -> Int -> Int
at = primIntAdd

-- | Gives the ticket of a new call of a definition, from those of its parent and its owner.
-- Below a ticket of the lowest kind, the log wants nothing and is not even asked.
entered :: Int -> Int -> Int -> Int
entered definition parent owner
  | parent < -16777216 = -33554432
  | otherwise = traceCall definition parent owner

returning :: Int -> [a] -> a -> a
returning call parameters result
  | call < 0 = result
  | otherwise = length parameters `seq` traceValues call (result : parameters) `seq` result

taking :: Int -> Int -> a -> a
taking call clause result
  | call < 0 = result
  | otherwise = traceClause call clause `seq` result

-- | The same function of some arguments, but that it logs its applications.
observed :: Int -> Int -> a -> a
observed call arity function
  | call < 0 || arity == 0 = function
  | otherwise = case traceObserver (primCoerce function) (applied 0 0 id) of
      -1 -> function
      observer -> primCoerce (applied observer arity (primCoerce function))

-- | The machine finds the observer as the first value that this holds.
applied :: Int -> Int -> (a -> a) -> a -> a
applied observer arity function argument = traceApplication observer [result, argument] `seq` result
  where result = observed 0 (arity - 1) (function argument)
