{-# LANGUAGE UndecidableInstances #-}

-- | The transformer that adds nothing.
module Control.Monad.Trans.Identity (IdentityT (..), mapIdentityT, liftCallCC, liftCatch) where

import Hfl.Transformers

newtype IdentityT m a = IdentityT {runIdentityT :: m a}
  deriving (Functor, Applicative, Alternative, Monad, MonadPlus, MonadFail, MonadFix, MonadIO)
deriving instance Eq (m a) => Eq (IdentityT m a)
deriving instance Ord (m a) => Ord (IdentityT m a)

instance Show (m a) => Show (IdentityT m a) where
  showsPrec precedence = showsWrapped "IdentityT" precedence . runIdentityT

instance Foldable m => Foldable (IdentityT m) where
  foldr f z = foldr f z . runIdentityT
  foldr1 f = foldr1 f . runIdentityT
  foldl1 f = foldl1 f . runIdentityT

instance Traversable m => Traversable (IdentityT m) where
  traverse f = fmap IdentityT . traverse f . runIdentityT

instance MonadTrans IdentityT where
  lift = IdentityT

mapIdentityT :: (m a -> n b) -> IdentityT m a -> IdentityT n b
mapIdentityT f (IdentityT m) = IdentityT (f m)

liftCallCC :: CallCC m a b -> CallCC (IdentityT m) a b
liftCallCC callCC body = IdentityT (callCC (\exit -> runIdentityT (body (IdentityT . exit))))

liftCatch :: Catch e m a -> Catch e (IdentityT m) a
liftCatch catch (IdentityT m) handler = IdentityT (catch m (runIdentityT . handler))
