-- | The monads in which a property is written, and its assertions.
module Hfl.Hedgehog.Test (module Hfl.Hedgehog.Test) where

import Control.Exception (throw)
import Control.Monad.Catch (MonadCatch, MonadThrow)
import Control.Monad.Except (ExceptT, MonadError)
import Control.Monad.IO.Class (MonadIO)
import Control.Monad.Reader (ReaderT (..))
import Control.Monad.State (MonadState)
import Control.Monad.Trans.Class (MonadTrans (..))
import Control.Monad.Trans.Maybe (MaybeT)
import Control.Monad.Trans.State.Lazy qualified as Lazy
import Control.Monad.Trans.State.Strict qualified as Strict
import Control.Monad.Trans.Writer (WriterT)
import Data.Functor.Identity (Identity (..))
import Data.IORef
import Data.Tree (Tree (..))
import Hfl.Base.Prim (unsafePerformIO)
import Hfl.Hedgehog.Gen
import Hfl.QuickCheck.Gen (QCGen, derived)
import Hfl.QuickCheck.Property (Discarding (..))
import Hfl.Test (Verdict, conclude, failed)

-- | One attempt at a property.
data Attempt = Attempt
  { size :: Size
  , seed :: QCGen
  , steps :: [(Int, Int)] -- ^ For each step of shrinking: which drawn value, and which of its variants.
  , drawn :: IORef [[()]] -- ^ For each value so far, last first, a list as long as that of its variants.
  , remarks :: IORef [String] -- ^ Last first.
  , covered :: IORef [((String, Double), Bool)] -- ^ Each label with the share that it needs, and whether it applies.
  }

-- | A failure is an exception, so that what was noted before it is kept as it is for a crash.
newtype TestT m a = TestT (ReaderT Attempt m a)
  deriving (Functor, Applicative, Monad, MonadIO, MonadTrans, MonadThrow, MonadCatch, MonadState s, MonadError e)

newtype PropertyT m a = PropertyT (TestT m a)
  deriving (Functor, Applicative, Monad, MonadFail, MonadIO, MonadTrans, MonadThrow, MonadCatch, MonadState s, MonadError e, MonadTest)

type Test = TestT Identity

instance Monad m => MonadFail (TestT m) where
  fail = failWith . failed

class Monad m => MonadTest m where
  liftTest :: Test a -> m a

instance Monad m => MonadTest (TestT m) where
  liftTest (TestT (ReaderT run)) = TestT (ReaderT (\attempt -> return () >>= \() -> return $! runIdentity (run attempt)))

instance MonadTest m => MonadTest (ReaderT r m) where liftTest = lift . liftTest
instance MonadTest m => MonadTest (Lazy.StateT s m) where liftTest = lift . liftTest
instance MonadTest m => MonadTest (Strict.StateT s m) where liftTest = lift . liftTest
instance MonadTest m => MonadTest (ExceptT e m) where liftTest = lift . liftTest
instance MonadTest m => MonadTest (MaybeT m) where liftTest = lift . liftTest
instance (MonadTest m, Monoid w) => MonadTest (WriterT w m) where liftTest = lift . liftTest

-- | The base monad need not have effects, so the attempt's own are hidden from it.
onAttempt :: MonadTest m => (Attempt -> IO a) -> m a
onAttempt action = head <$> liftTest (TestT (ReaderT (\attempt -> Identity (unsafePerformIO (pure <$> action attempt)))))

failWith :: MonadTest m => Verdict -> m a
failWith verdict = onAttempt (\_ -> conclude verdict)

annotate :: MonadTest m => String -> m ()
annotate remark = onAttempt (\attempt -> modifyIORef (remarks attempt) (remark :))

forAllWith :: Monad m => (a -> String) -> Gen a -> PropertyT m a
forAllWith display gen = onAttempt draw >>= \x -> x <$ annotate (display x)
  where
    draw (Attempt size seed steps drawn _ _) = do
      position <- length <$> readIORef drawn
      whole <- maybe (throw Discarding) return (grow gen size (derived position seed))
      let Node x smaller = foldl descend whole [variant | (at, variant) <- steps, at == position]
      x <$ modifyIORef drawn (map (const ()) smaller :)
    -- Once an earlier value has shrunk, this one may lack the variant.
    descend tree variant = head (drop variant (subForest tree) ++ [tree])
