-- | How "Data.HashMap.Strict" stores a value.
module Hfl.HashMap.Strict (stored) where

stored :: a -> Maybe a
stored !x = Just x
