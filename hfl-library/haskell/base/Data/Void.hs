-- | The type with no values.
module Data.Void (Void, absurd, vacuous) where

import Control.Exception (Exception)

data Void

instance Eq Void where
  _ == _ = True

instance Ord Void where
  compare _ _ = EQ

instance Show Void where
  showsPrec _ = absurd

instance Read Void where
  readsPrec _ _ = []

instance Semigroup Void where
  x <> _ = x

instance Exception Void

absurd :: Void -> a
absurd x = case x of {}

vacuous :: Functor f => f Void -> f a
vacuous = fmap absurd
