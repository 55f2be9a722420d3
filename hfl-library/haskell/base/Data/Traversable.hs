-- | Structures that can be rebuilt under an effect.
module Data.Traversable (Traversable (..), for, forM, mapAccumL, mapAccumR, fmapDefault, foldMapDefault, mapAccumM, forAccumM) where

import Data.Functor.Const
import Data.Functor.Identity
import Hfl.Base.Monad (Applicative (liftA2))

for :: (Traversable t, Applicative f) => t a -> (a -> f b) -> f (t b)
for t f = traverse f t

forM :: (Traversable t, Monad m) => t a -> (a -> m b) -> m (t b)
forM t f = mapM f t

fmapDefault :: Traversable t => (a -> b) -> t a -> t b
fmapDefault f t = runIdentity (traverse (Identity . f) t)

foldMapDefault :: (Traversable t, Monoid m) => (a -> m) -> t a -> m
foldMapDefault f t = getConst (traverse (Const . f) t)

-- | Threads a state from left to right.
newtype Forwards s a = Forwards (s -> (s, a))

instance Functor (Forwards s) where
  fmap f (Forwards step) = Forwards (\s -> let result = step s in (fst result, f (snd result)))

instance Applicative (Forwards s) where
  pure x = Forwards (\s -> (s, x))
  liftA2 f (Forwards first) (Forwards second) = Forwards $ \s ->
    let left = first s
        right = second (fst left)
     in (fst right, f (snd left) (snd right))

-- | Threads a state from right to left.
newtype Backwards s a = Backwards (Forwards s a)
  deriving (Functor)

instance Applicative (Backwards s) where
  pure x = Backwards (pure x)
  liftA2 f (Backwards first) (Backwards second) = Backwards (liftA2 (flip f) second first)

mapAccumL :: Traversable t => (s -> a -> (s, b)) -> s -> t a -> (s, t b)
mapAccumL f start t = case traverse (\x -> Forwards (\s -> f s x)) t of Forwards run -> run start

mapAccumR :: Traversable t => (s -> a -> (s, b)) -> s -> t a -> (s, t b)
mapAccumR f start t = case traverse (\x -> Backwards (Forwards (\s -> f s x))) t of Backwards (Forwards run) -> run start

-- | Threads a state through effects.
newtype Stateful s m a = Stateful (s -> m (s, a))
  deriving (Functor)

instance Monad m => Applicative (Stateful s m) where
  pure x = Stateful (\s -> return (s, x))
  liftA2 f (Stateful first) (Stateful second) = Stateful (\s -> first s >>= \(middle, x) -> second middle >>= \(end, y) -> return (end, f x y))

mapAccumM :: (Monad m, Traversable t) => (s -> a -> m (s, b)) -> s -> t a -> m (s, t b)
mapAccumM f start t = case traverse (\x -> Stateful (`f` x)) t of Stateful run -> run start

forAccumM :: (Monad m, Traversable t) => s -> t a -> (s -> a -> m (s, b)) -> m (s, t b)
forAccumM start t f = mapAccumM f start t
