-- | How a strict map stores a value.
module Hfl.Stored.Strict (stored) where

stored :: a -> Maybe a
stored !x = Just x
