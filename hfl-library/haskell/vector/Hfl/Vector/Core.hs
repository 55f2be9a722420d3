-- | What mutable and immutable vectors share.
module Hfl.Vector.Core (MVector (..), PrimMonad (..), checked, outOfBounds, refuse, sliceOf) where

import Hfl.Array.Slice (Slice)
import Hfl.Array.Slice qualified as Slice
import Hfl.Primitive

newtype MVector s a = MVector (Slice a)

-- | Lets an index through if it is in range. The place is the one that GHC's message names.
checked :: String -> Slice a -> Int -> Int
checked place xs i = if i >= 0 && i < Slice.length xs then i else outOfBounds place xs i

outOfBounds :: String -> Slice a -> Int -> b
outOfBounds place xs i = refuse place ("index out of bounds " ++ show (i, Slice.length xs))

refuse :: String -> String -> a
refuse place problem = error ("./Data/Vector/" ++ place ++ ": " ++ problem)

sliceOf :: Int -> Int -> Slice a -> Slice a
sliceOf start n xs
  | start >= 0 && n >= 0 && n <= Slice.length xs - start = Slice.take n (Slice.drop start xs)
  | otherwise =
    refuse "Generic.hs:408 (slice)" ("invalid slice " ++ show (start, n, Slice.length xs))
