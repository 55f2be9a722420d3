-- | Actions that run before, after or around the items of a spec.
module Hfl.Hspec.Hooks
  ( before, before_, beforeWith, beforeAll, beforeAll_, beforeAllWith
  , after, after_, afterAll, afterAll_, around, around_, aroundWith
  , aroundAll, aroundAll_, aroundAllWith, mapSubject, ignoreSubject
  ) where

import Control.Applicative ((<|>))
import Control.Concurrent
import Control.Exception
import Data.IORef
import Hfl.Hspec.Spec
import Hfl.Test (conclude, memoised, skipped)

aroundWith :: (ActionWith a -> ActionWith b) -> SpecWith a -> SpecWith b
aroundWith hook = mapItems (hooked hook)

hooked :: (ActionWith a -> ActionWith b) -> Item a -> Item b
hooked hook (Item focused test) = Item focused (\args outer -> test args (outer . hook))

around :: (ActionWith a -> IO ()) -> SpecWith a -> Spec
around hook = aroundWith (\action () -> hook action)

around_ :: (IO () -> IO ()) -> SpecWith a -> SpecWith a
around_ hook = aroundWith (hook .)

before, beforeAll :: IO a -> SpecWith a -> Spec
before setUp = beforeWith (\() -> setUp)
beforeAll setUp = beforeAllWith (\() -> setUp)

before_, beforeAll_, after_, afterAll_ :: IO () -> SpecWith a -> SpecWith a
before_ setUp = around_ (setUp >>)
beforeAll_ setUp spec = once (const setUp) >>= \hook -> before_ (hook ()) spec
after_ tearDown = after (const tearDown)
afterAll_ = cleanedUp

beforeWith, beforeAllWith :: (b -> IO a) -> SpecWith a -> SpecWith b
beforeWith setUp = aroundWith (\action x -> setUp x >>= action)
beforeAllWith setUp spec = once setUp >>= \hook -> beforeWith hook spec

after, afterAll :: ActionWith a -> SpecWith a -> SpecWith a
after tearDown = aroundWith (\action x -> action x `finally` tearDown x)
afterAll tearDown spec = do
  subject <- runIO (newIORef Nothing)
  let remember x = x <$ modifyIORef' subject (<|> Just x)
  cleanedUp (readIORef subject >>= mapM_ tearDown) (beforeWith remember spec)

cleanedUp :: IO () -> SpecWith a -> SpecWith a
cleanedUp action = mapTrees (\inner -> [CleanedUp action inner])

aroundAll :: (ActionWith a -> IO ()) -> SpecWith a -> Spec
aroundAll hook = aroundAllWith (\action () -> hook action)

aroundAll_ :: (IO () -> IO ()) -> SpecWith a -> SpecWith a
aroundAll_ hook = aroundAllWith (hook .)

-- | The hook runs in a thread of its own, which waits in the middle while the items run.
aroundAllWith :: (ActionWith a -> ActionWith b) -> SpecWith a -> SpecWith b
aroundAllWith hook spec = do
  (supplied, released, finished) <- runIO ((,,) <$> newEmptyMVar <*> newEmptyMVar <*> newEmptyMVar)
  let ended result = tryPutMVar supplied (result >> Left (toException neverCalled)) >> putMVar finished result
      neverCalled = ErrorCall "aroundAll: the hook did not run its action"
      acquire x = do
        forkFinally (hook (\subject -> putMVar supplied (Right subject) >> takeMVar released) x) ended
        readMVar supplied >>= either throwIO return
      release _ = putMVar released () >> takeMVar finished >>= either throwIO return
  beforeAllWith acquire (afterAll release spec)

mapSubject :: (b -> a) -> SpecWith a -> SpecWith b
mapSubject f = aroundWith (. f)

ignoreSubject :: Spec -> SpecWith a
ignoreSubject = mapSubject (const ())

-- | A hook that runs for the first item alone. If it throws, the other items are pending.
once :: (b -> IO a) -> SpecM c (b -> IO a)
once setUp = do
  (perform, earlier) <- runIO (memoised setUp)
  return $ \x -> earlier >>= \result -> case result of
    Just (Left _) -> conclude (skipped "exception in beforeAll-hook (see previous failure)")
    _ -> perform x >>= either throwIO return
