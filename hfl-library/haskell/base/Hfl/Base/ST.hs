-- | The representation of 'ST': an IO action whose effects cannot be seen from outside.
module Hfl.Base.ST (ST (..), RealWorld) where

newtype ST s a = ST (IO a)
  deriving (Functor, Applicative, Monad, Semigroup, Monoid)

data RealWorld

instance MonadFail (ST s) where
  fail = errorWithoutStackTrace

instance Show (ST s a) where
  showsPrec _ _ = showString "<<ST action>>"
