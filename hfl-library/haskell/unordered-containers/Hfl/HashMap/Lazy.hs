-- | How "Data.HashMap.Lazy" stores a value.
module Hfl.HashMap.Lazy (stored) where

stored :: a -> Maybe a
stored x = Just x
