-- | Pairs.
module Data.Tuple (fst, snd, curry, uncurry, swap, Solo (..), getSolo) where

swap :: (a, b) -> (b, a)
swap (x, y) = (y, x)

data Solo a = MkSolo a
  deriving (Eq, Ord, Bounded, Show, Read, Functor, Foldable, Traversable)

instance Applicative Solo where
  pure = MkSolo
  MkSolo f <*> MkSolo x = MkSolo (f x)

instance Monad Solo where
  MkSolo x >>= f = f x

getSolo :: Solo a -> a
getSolo (MkSolo x) = x
