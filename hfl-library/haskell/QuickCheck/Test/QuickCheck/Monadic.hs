-- | Properties of monadic code.
module Test.QuickCheck.Monadic
  ( PropertyM (..), run, assert, assertWith, pre, wp, pick, forAllM, monitor, stop
  , monadic, monadic', monadicIO, monadicST
  ) where

import Control.Monad.IO.Class (MonadIO (..))
import Control.Monad.ST (ST, runST)
import Control.Monad.Trans.Class (MonadTrans (..))
import Hfl.QuickCheck.Gen
import Test.QuickCheck.Property

-- | A step of a property, given the steps that follow it.
newtype PropertyM m a = MkPropertyM {unPropertyM :: (a -> Gen (m Property)) -> Gen (m Property)}

instance Functor (PropertyM m) where
  fmap f step = step >>= pure . f

instance Applicative (PropertyM m) where
  pure x = MkPropertyM ($ x)
  f <*> x = f >>= (<$> x)

instance Monad (PropertyM m) where
  step >>= next = MkPropertyM (\rest -> unPropertyM step (\x -> unPropertyM (next x) rest))

instance Monad m => MonadFail (PropertyM m) where
  fail why = stop (counterexample why False)

instance MonadTrans PropertyM where
  lift = run

instance MonadIO m => MonadIO (PropertyM m) where
  liftIO = run . liftIO

run :: Monad m => m a -> PropertyM m a
run action = MkPropertyM (\rest -> fmap (action >>=) (promote rest))

stop :: (Testable prop, Monad m) => prop -> PropertyM m a
stop claim = MkPropertyM (\_ -> pure (return (property claim)))

assert, pre :: Monad m => Bool -> PropertyM m ()
assert condition = if condition then pure () else fail "Assertion failed"
pre condition = if condition then pure () else stop Discard

assertWith :: Monad m => Bool -> String -> PropertyM m ()
assertWith condition note = monitor (counterexample ((if condition then "Passed: " else "Failed: ") ++ note)) >> assert condition

wp :: Monad m => m a -> (a -> PropertyM m b) -> PropertyM m b
wp action next = run action >>= next

pick :: (Monad m, Show a) => Gen a -> PropertyM m a
pick gen = do
  x <- MkPropertyM (gen >>=)
  monitor (again . counterexample (show x))
  pure x

forAllM :: (Monad m, Show a) => Gen a -> (a -> PropertyM m b) -> PropertyM m b
forAllM gen next = pick gen >>= next

monitor :: Monad m => (Property -> Property) -> PropertyM m ()
monitor change = MkPropertyM (\rest -> fmap (fmap change) (rest ()))

monadic' :: (Testable a, Monad m) => PropertyM m a -> Gen (m Property)
monadic' steps = unPropertyM steps (pure . return . property)

monadic :: (Testable a, Monad m) => (m Property -> Property) -> PropertyM m a -> Property
monadic runner = property . fmap runner . monadic'

monadicIO :: Testable a => PropertyM IO a -> Property
monadicIO = monadic ioProperty

monadicST :: Testable a => (forall s. PropertyM (ST s) a) -> Property
monadicST steps = property (MkGen (\seed size -> runST (unGen (monadic' steps) seed size)))
