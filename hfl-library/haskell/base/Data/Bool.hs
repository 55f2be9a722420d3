-- | Truth values.
module Data.Bool (Bool (..), (&&), (||), not, otherwise, bool) where

bool :: a -> a -> Bool -> a
bool no yes condition = if condition then yes else no
