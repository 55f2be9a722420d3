-- | Types that can be traversed over their last two parameters.
module Data.Bitraversable
  ( Bitraversable (..), bisequenceA, bisequence, bimapM, bifor, biforM
  , bimapAccumL, bimapAccumR, bimapDefault, bifoldMapDefault
  ) where

import Control.Applicative (liftA2)
import Data.Bifoldable (Bifoldable)
import Data.Bifunctor (Bifunctor)
import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))

class (Bifunctor t, Bifoldable t) => Bitraversable t where
  bitraverse :: Applicative f => (a -> f c) -> (b -> f d) -> t a b -> f (t c d)

instance Bitraversable (,) where
  bitraverse f g ~(x, y) = liftA2 (,) (f x) (g y)

instance Bitraversable ((,,) a) where
  bitraverse f g ~(a, x, y) = liftA2 (a,,) (f x) (g y)

instance Bitraversable ((,,,) a b) where
  bitraverse f g ~(a, b, x, y) = liftA2 (a,b,,) (f x) (g y)

instance Bitraversable Either where
  bitraverse f g = either (fmap Left . f) (fmap Right . g)

instance Bitraversable Const where
  bitraverse f _ (Const x) = fmap Const (f x)

bisequence, bisequenceA :: (Bitraversable t, Applicative f) => t (f a) (f b) -> f (t a b)
bisequence = bitraverse id id
bisequenceA = bisequence

bimapM :: (Bitraversable t, Applicative f) => (a -> f c) -> (b -> f d) -> t a b -> f (t c d)
bimapM = bitraverse

bifor, biforM :: (Bitraversable t, Applicative f) => t a b -> (a -> f c) -> (b -> f d) -> f (t c d)
bifor t f g = bitraverse f g t
biforM = bifor

data Direction = LeftToRight | RightToLeft

-- | Threads an accumulator through a traversal in the direction given when it runs.
newtype Threaded s a = Threaded (Direction -> s -> (s, a))
  deriving (Functor)

instance Applicative (Threaded s) where
  pure x = Threaded (\_ s -> (s, x))
  Threaded left <*> Threaded right = Threaded $ \way s -> case way of
    LeftToRight -> let (middle, f) = left way s; (end, x) = right way middle in (end, f x)
    RightToLeft -> let (middle, x) = right way s; (end, f) = left way middle in (end, f x)

accumulate :: Bitraversable t => Direction -> (a -> b -> (a, c)) -> (a -> d -> (a, e)) -> a -> t b d -> (a, t c e)
accumulate way f g start t = case bitraverse (step f) (step g) t of Threaded run -> run way start
  where
    step h x = Threaded (\_ s -> h s x)

bimapAccumL, bimapAccumR :: Bitraversable t => (a -> b -> (a, c)) -> (a -> d -> (a, e)) -> a -> t b d -> (a, t c e)
bimapAccumL = accumulate LeftToRight
bimapAccumR = accumulate RightToLeft

bimapDefault :: Bitraversable t => (a -> b) -> (c -> d) -> t a c -> t b d
bimapDefault f g = runIdentity . bitraverse (Identity . f) (Identity . g)

bifoldMapDefault :: (Bitraversable t, Monoid m) => (a -> m) -> (b -> m) -> t a b -> m
bifoldMapDefault f g = getConst . bitraverse (Const . f) (Const . g)
