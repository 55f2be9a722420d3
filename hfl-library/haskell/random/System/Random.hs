-- | Pseudo-random values. The global generator starts from a fixed seed, so runs repeat.
module System.Random
  ( RandomGen (..), StdGen, mkStdGen, initStdGen
  , Random (randomR, random, randomRs, randoms), uniform, uniformR
  , getStdRandom, getStdGen, setStdGen, newStdGen, randomIO, randomRIO
  ) where

import Control.Monad.IO.Class (MonadIO (..))
import Data.IORef
import Hfl.Base.Host (noteEffect)
import Hfl.Base.Prim (unsafePerformIO)
import Hfl.Random.Generator
import Hfl.Random.Values

uniform :: (RandomGen g, Random a) => g -> (a, g)
uniform = random

uniformR :: (RandomGen g, Random a) => (a, a) -> g -> (a, g)
uniformR = randomR

{-# NOINLINE global #-}
global :: IORef StdGen
global = unsafePerformIO (newIORef (mkStdGen 0))

getStdRandom :: MonadIO m => (StdGen -> (a, StdGen)) -> m a
getStdRandom draw = liftIO (atomicModifyIORef' global (\g -> case draw g of (x, g') -> (g', x)))

getStdGen, newStdGen, initStdGen :: MonadIO m => m StdGen
getStdGen = liftIO (readIORef global)
newStdGen = getStdRandom (\g -> case split g of (kept, given) -> (given, kept))
initStdGen = newStdGen

setStdGen :: MonadIO m => StdGen -> m ()
setStdGen generator = liftIO (noteEffect >> writeIORef global generator)

randomIO :: (Random a, MonadIO m) => m a
randomIO = getStdRandom random

randomRIO :: (Random a, MonadIO m) => (a, a) -> m a
randomRIO = getStdRandom . randomR
