-- | Values that differ from all others.
module Data.Unique (Unique, newUnique, hashUnique) where

import Data.IORef
import Hfl.Base.Prim (unsafePerformIO)

newtype Unique = Unique Int
  deriving (Eq, Ord)

issued :: IORef Int
issued = unsafePerformIO (newIORef 0)

newUnique :: IO Unique
newUnique = modifyIORef' issued (+ 1) >> Unique <$> readIORef issued

hashUnique :: Unique -> Int
hashUnique (Unique n) = n
