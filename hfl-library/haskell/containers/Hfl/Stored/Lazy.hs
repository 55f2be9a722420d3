-- | How a lazy map stores a value.
module Hfl.Stored.Lazy (stored) where

stored :: a -> Maybe a
stored x = Just x
