-- | Properties whose generators say how their values shrink, tested from a fixed seed.
module Hedgehog
  ( Property, PropertyT, Group (..), PropertyName, GroupName, property, check, checkParallel, checkSequential, discover
  , TestLimit, withTests, DiscardLimit, withDiscards, ShrinkLimit, withShrinks
  , Gen, GenT, MonadGen (..), Range, Size (..), Test, TestT, MonadTest (..), forAllWith, annotate, module Hedgehog
  ) where

import Control.DeepSeq (NFData, force)
import Control.Exception (throw)
import Control.Monad (unless)
import Control.Monad.Catch (MonadCatch)
import Control.Monad.Except (ExceptT, runExceptT)
import Control.Monad.IO.Class (MonadIO (..))
import Data.IORef (modifyIORef)
import Data.String (IsString)
import Hfl.Hedgehog.Gen
import Hfl.Hedgehog.Run
import Hfl.Hedgehog.Test
import Hfl.QuickCheck.Property (Discarding (..))
import Hfl.Test (compared, failed)

infix 4 ===, /==

test :: Monad m => TestT m a -> PropertyT m a
test = PropertyT

forAll :: (Monad m, Show a) => Gen a -> PropertyT m a
forAll = forAllWith show

discard :: Monad m => PropertyT m a
discard = onAttempt (\_ -> throw Discarding)

annotateShow, footnoteShow :: (MonadTest m, Show a) => a -> m ()
annotateShow = annotate . show
footnoteShow = annotateShow

footnote :: MonadTest m => String -> m ()
footnote = annotate

success :: MonadTest m => m ()
success = return ()

failure :: MonadTest m => m a
failure = failWith (failed "")

assert :: MonadTest m => Bool -> m ()
assert holds = onAttempt (\_ -> return $! holds) >>= (`unless` failure)

diff :: (MonadTest m, Show a, Show b) => a -> (a -> b -> Bool) -> b -> m ()
diff x related y = unless (related x y) (failWith (failed (unlines ["These are not related as they should be:", show x, show y])))

(===), (/==) :: (MonadTest m, Eq a, Show a) => a -> a -> m ()
x === y = unless (x == y) (failWith (compared "" y x))
x /== y = diff x (/=) y

tripping :: (MonadTest m, Applicative f, Show b, Show (f a), Eq (f a)) => a -> (a -> b) -> (b -> f a) -> m ()
tripping x encode decode = annotateShow (encode x) >> (decode (encode x) === pure x)

eval :: MonadTest m => a -> m a
eval x = onAttempt (\_ -> return $! x)

evalNF :: (MonadTest m, NFData a) => a -> m a
evalNF = eval . force

evalM :: (MonadTest m, MonadCatch m) => m a -> m a
evalM = id

evalIO :: (MonadTest m, MonadIO m) => IO a -> m a
evalIO = liftIO

evalEither :: (MonadTest m, Show x) => Either x a -> m a
evalEither = either (failWith . failed . show) return

evalEitherM :: (MonadTest m, Show x, MonadCatch m) => m (Either x a) -> m a
evalEitherM = (>>= evalEither)

evalExceptT :: (MonadTest m, Show x) => ExceptT x m a -> m a
evalExceptT action = runExceptT action >>= evalEither

evalMaybe :: (MonadTest m, Show a) => Maybe a -> m a
evalMaybe = maybe (failWith (failed "the value was Nothing")) return

evalMaybeM :: (MonadTest m, Show a, MonadCatch m) => m (Maybe a) -> m a
evalMaybeM = (>>= evalMaybe)

newtype LabelName = LabelName String deriving (Eq, Ord, Show, IsString, Semigroup, Monoid)

cover :: MonadTest m => Double -> LabelName -> Bool -> m ()
cover share (LabelName name) !applies = onAttempt (\attempt -> modifyIORef (covered attempt) (((name, share), applies) :))

classify :: MonadTest m => LabelName -> Bool -> m ()
classify = cover 0

label :: MonadTest m => LabelName -> m ()
label name = classify name True

collect :: (MonadTest m, Show a) => a -> m ()
collect = label . LabelName . show
