-- | Mutable references in 'ST'.
module Data.STRef (STRef, newSTRef, readSTRef, writeSTRef, modifySTRef, modifySTRef') where

import Data.IORef
import Hfl.Base.ST

newtype STRef s a = STRef (IORef a)
  deriving (Eq)

newSTRef :: a -> ST s (STRef s a)
newSTRef x = ST (newIORef x >>= \ref -> return (STRef ref))

readSTRef :: STRef s a -> ST s a
readSTRef (STRef ref) = ST (readIORef ref)

writeSTRef :: STRef s a -> a -> ST s ()
writeSTRef (STRef ref) x = ST (writeIORef ref x)

modifySTRef, modifySTRef' :: STRef s a -> (a -> a) -> ST s ()
modifySTRef (STRef ref) f = ST (modifyIORef ref f)
modifySTRef' (STRef ref) f = ST (modifyIORef' ref f)
