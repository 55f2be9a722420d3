-- | State threads that run only as far as a result needs.
module Control.Monad.ST.Lazy (ST, RealWorld, runST, fixST, strictToLazyST, lazyToStrictST, stToIO) where

import Control.Monad (ap, liftM)
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.ST qualified as Strict
import Hfl.Base.Prim (Done (..), IO (..), World, primCoerce, unIO)
import Hfl.Base.ST (RealWorld)
import Hfl.Base.ST qualified as Strict (ST (..))

-- | Evaluating the token that an action gives runs it, and every action before it.
newtype ST s a = ST (World -> (a, World))

step :: ST s a -> World -> (a, World)
step (ST action) = action

instance Functor (ST s) where
  fmap = liftM

instance Applicative (ST s) where
  pure x = ST (\w -> (x, w))
  (<*>) = ap

instance Monad (ST s) where
  m >>= k = ST (\w -> let (x, after) = step m w in step (k x) after)

instance MonadFix (ST s) where
  mfix = fixST

runST :: (forall s. ST s a) -> a
runST action = fst (step action (primCoerce ()))

fixST :: (a -> ST s a) -> ST s a
fixST f = ST (\w -> let result = step (f (fst result)) w in result)

strictToLazyST :: Strict.ST s a -> ST s a
strictToLazyST (Strict.ST action) = ST (\ !w -> case unIO action w of Done x -> (x, w))

lazyToStrictST :: ST s a -> Strict.ST s a
lazyToStrictST action = Strict.ST (IO (\w -> case step action w of (x, !_) -> Done x))

stToIO :: ST RealWorld a -> IO a
stToIO = Strict.stToIO . lazyToStrictST
