-- | A value that carries only a type.
module Data.Proxy (Proxy (..), asProxyTypeOf) where

import Control.Applicative (Alternative (..))
import Control.Monad (MonadPlus)

data Proxy t = Proxy
  deriving (Read, Bounded, Enum)

instance Eq (Proxy t) where
  _ == _ = True

instance Ord (Proxy t) where
  compare _ _ = EQ

instance Show (Proxy t) where
  showsPrec _ _ = showString "Proxy"

instance Semigroup (Proxy t) where
  _ <> _ = Proxy

instance Monoid (Proxy t) where
  mempty = Proxy

instance Functor Proxy where
  fmap _ _ = Proxy

instance Foldable Proxy where
  foldMap _ _ = mempty

instance Traversable Proxy where
  traverse _ _ = pure Proxy

instance Applicative Proxy where
  pure _ = Proxy
  _ <*> _ = Proxy

instance Alternative Proxy where
  empty = Proxy
  _ <|> _ = Proxy

instance Monad Proxy where
  _ >>= _ = Proxy

instance MonadPlus Proxy

asProxyTypeOf :: a -> proxy a -> a
asProxyTypeOf x _ = x
