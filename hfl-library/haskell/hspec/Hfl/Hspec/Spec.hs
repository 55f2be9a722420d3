{-# LANGUAGE FunctionalDependencies #-}
-- | The monad in which a spec is written, and the tree that it builds.
module Hfl.Hspec.Spec
  ( Spec, SpecWith, SpecM, SpecTree (..), Item (..), ActionWith, Example (..)
  , specTrees, mapTrees, mapItems, hasFocus, runIO
  , describe, context, xdescribe, xcontext, fdescribe, fcontext
  , it, specify, xit, xspecify, fit, fspecify, focus, parallel, sequential
  , example, pending, pendingWith
  ) where

import Data.IORef
import Hfl.QuickCheck.Gen (Gen (..))
import Hfl.QuickCheck.Property
import Hfl.QuickCheck.Run (Args, checked)
import Hfl.Test

type Spec = SpecWith ()

type SpecWith a = SpecM a ()

type ActionWith a = a -> IO ()

-- | Adds trees to those described so far, which are kept last first.
newtype SpecM a r = SpecM (IORef [SpecTree a] -> IO r)

instance Functor (SpecM a) where
  fmap f (SpecM build) = SpecM (\trees -> fmap f (build trees))

instance Applicative (SpecM a) where
  pure x = SpecM (\_ -> return x)
  SpecM f <*> SpecM x = SpecM (\trees -> f trees <*> x trees)
  SpecM first *> SpecM second = SpecM (\trees -> first trees >> second trees)

instance Monad (SpecM a) where
  SpecM first >>= next = SpecM (\trees -> first trees >>= \x -> case next x of SpecM second -> second trees)
  (>>) = (*>)

data SpecTree a
  = Described String [SpecTree a]
  | Specified String (Item a)
  | CleanedUp (IO ()) [SpecTree a]

data Item a = Item
  { isFocused :: Bool
    -- | Takes the settings for properties, and the hooks that supply the argument.
  , itemTest :: Args -> (ActionWith a -> IO ()) -> Test
  }

-- | What may follow 'it', and the argument that it needs from a hook.
class Example e a | e -> a where
  exampleTest :: e -> Args -> (ActionWith a -> IO ()) -> Test

instance Example (IO ()) () where
  exampleTest action _ hooks = assertion (hooks (\_ -> action))

instance Example (a -> IO ()) a where
  exampleTest action _ hooks = assertion (hooks action)

instance Example Bool () where
  exampleTest condition = exampleTest (\() -> condition)

instance Example (a -> Bool) a where
  exampleTest condition _ hooks = assertion (hooks (\x -> if condition x then return () else conclude (failed "")))

instance Example Property () where
  exampleTest claim args hooks = checked args (onAttempt (\_ inner -> hooked hooks (const inner)) claim)

-- Each attempt needs the hook's argument, so its smaller variants are not known ahead.
instance Example (a -> Property) a where
  exampleTest claim args hooks = checked args $ MkProperty $ MkGen $ \seed size ->
    Trial (\notes -> hooked hooks (\x -> attempt (unGen (trials (claim x)) seed size) notes)) []

-- | One attempt at a property, inside its hooks.
hooked :: (ActionWith a -> IO ()) -> (a -> IO Status) -> IO Status
hooked hooks inner = do
  status <- newIORef Discarded
  hooks (\x -> inner x >>= writeIORef status)
  readIORef status

specTrees :: SpecWith a -> IO [SpecTree a]
specTrees (SpecM build) = do
  trees <- newIORef []
  build trees
  reverse <$> readIORef trees

mapTrees :: ([SpecTree a] -> [SpecTree b]) -> SpecWith a -> SpecWith b
mapTrees change spec = SpecM $ \trees -> do
  inner <- specTrees spec
  modifyIORef trees (reverse (change inner) ++)

mapItems :: (Item a -> Item b) -> SpecWith a -> SpecWith b
mapItems change = mapTrees (changeItems change)

changeItems :: (Item a -> Item b) -> [SpecTree a] -> [SpecTree b]
changeItems change = map tree
  where
    tree (Described name inner) = Described name (map tree inner)
    tree (Specified name item) = Specified name (change item)
    tree (CleanedUp action inner) = CleanedUp action (map tree inner)

hasFocus :: SpecTree a -> Bool
hasFocus (Described _ inner) = any hasFocus inner
hasFocus (Specified _ item) = isFocused item
hasFocus (CleanedUp _ inner) = any hasFocus inner

runIO :: IO r -> SpecM a r
runIO action = SpecM (\_ -> action)

describe, context, xdescribe, xcontext, fdescribe, fcontext :: String -> SpecWith a -> SpecWith a
describe name = mapTrees (\inner -> [Described name inner])
context = describe
xdescribe name = suspended . describe name
xcontext = xdescribe
fdescribe name = focus . describe name
fcontext = fdescribe

it, specify, xit, xspecify, fit, fspecify :: Example e a => String -> e -> SpecWith a
it name body = SpecM $ \trees -> do
  before <- readIORef trees
  writeIORef trees (Specified name (Item False (exampleTest body)) : before)
specify = it
xit name = suspended . it name
xspecify = xit
fit name = focus . it name
fspecify = fit

focus, suspended, parallel, sequential :: SpecWith a -> SpecWith a
focus = mapTrees (\trees -> if any hasFocus trees then trees else changeItems (\item -> item {isFocused = True}) trees)
suspended = mapItems (\item -> item {itemTest = \args hooks -> itemTest item args (\_ -> hooks (\_ -> pending))})
parallel = id
sequential = id

example :: IO () -> IO ()
example = id

pending :: IO ()
pending = pendingWith "No reason given"

pendingWith :: String -> IO ()
pendingWith why = conclude (skipped why)
