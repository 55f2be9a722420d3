-- | Actions that run before, after or around the items of a spec.
module Hfl.Hspec.Hooks
  ( before, before_, beforeWith, beforeAll, beforeAll_, beforeAllWith
  , after, after_, afterAll, afterAll_, around, around_, aroundWith, mapSubject, ignoreSubject
  ) where

import Control.Exception (finally)
import Data.IORef
import Hfl.Hspec.Spec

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
beforeAll_ setUp spec = runIO (memoised (const setUp)) >>= \once -> before_ (once ()) spec
after_ tearDown = after (const tearDown)
afterAll_ tearDown = afterAll (const tearDown)

beforeWith, beforeAllWith :: (b -> IO a) -> SpecWith a -> SpecWith b
beforeWith setUp = aroundWith (\action x -> setUp x >>= action)
beforeAllWith setUp spec = runIO (memoised setUp) >>= \once -> beforeWith once spec

after, afterAll :: ActionWith a -> SpecWith a -> SpecWith a
after tearDown = aroundWith (followedBy tearDown)
afterAll tearDown = mapTrees (reverse . lastItem . reverse)
  where
    lastItem [] = []
    lastItem (Specified name item : earlier) = Specified name (hooked (followedBy tearDown) item) : earlier
    lastItem (Described name [] : earlier) = Described name [] : lastItem earlier
    lastItem (Described name inner : earlier) = Described name (reverse (lastItem (reverse inner))) : earlier

followedBy :: ActionWith a -> ActionWith a -> ActionWith a
followedBy tearDown action x = action x `finally` tearDown x

mapSubject :: (b -> a) -> SpecWith a -> SpecWith b
mapSubject f = aroundWith (. f)

ignoreSubject :: Spec -> SpecWith a
ignoreSubject = mapSubject (const ())

-- | An action that keeps the result of its first call.
memoised :: (b -> IO a) -> IO (b -> IO a)
memoised action = do
  kept <- newIORef Nothing
  let firstCall x = action x >>= \result -> writeIORef kept (Just result) >> return result
  return (\x -> readIORef kept >>= maybe (firstCall x) return)
