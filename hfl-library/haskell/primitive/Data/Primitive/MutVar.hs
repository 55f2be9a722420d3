-- | Mutable variables in any primitive monad.
module Data.Primitive.MutVar (MutVar, newMutVar, readMutVar, writeMutVar, modifyMutVar, modifyMutVar', atomicModifyMutVar, atomicModifyMutVar') where

import Data.IORef
import Hfl.Primitive

newtype MutVar s a = MutVar (IORef a) deriving (Eq)

newMutVar :: PrimMonad m => a -> m (MutVar (PrimState m) a)
newMutVar = mutate . fmap MutVar . newIORef

readMutVar :: PrimMonad m => MutVar (PrimState m) a -> m a
readMutVar (MutVar ref) = mutate (readIORef ref)

writeMutVar :: PrimMonad m => MutVar (PrimState m) a -> a -> m ()
writeMutVar (MutVar ref) = mutate . writeIORef ref

modifyMutVar, modifyMutVar' :: PrimMonad m => MutVar (PrimState m) a -> (a -> a) -> m ()
modifyMutVar (MutVar ref) = mutate . modifyIORef ref
modifyMutVar' (MutVar ref) = mutate . modifyIORef' ref

atomicModifyMutVar, atomicModifyMutVar' :: PrimMonad m => MutVar (PrimState m) a -> (a -> (a, b)) -> m b
atomicModifyMutVar (MutVar ref) = mutate . atomicModifyIORef ref
atomicModifyMutVar' (MutVar ref) = mutate . atomicModifyIORef' ref
