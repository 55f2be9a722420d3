{-# LANGUAGE TypeFamilies #-}

-- | Code that runs in both 'IO' and 'ST'.
module Control.Monad.Primitive (PrimMonad (PrimState), PrimBase, RealWorld, module Control.Monad.Primitive) where

import Hfl.Base.Prim (unsafePerformIO)
import Hfl.Base.ST (RealWorld, ST)
import Hfl.Primitive

primToPrim, liftPrim :: (PrimBase m, PrimMonad n, PrimState m ~ PrimState n) => m a -> n a
primToPrim = unsafePrimToPrim
liftPrim = primToPrim

primToIO :: (PrimBase m, PrimState m ~ RealWorld) => m a -> IO a
primToIO = asIO

primToST :: PrimBase m => m a -> ST (PrimState m) a
primToST = unsafePrimToPrim

ioToPrim :: (PrimMonad m, PrimState m ~ RealWorld) => IO a -> m a
ioToPrim = mutate

stToPrim :: PrimMonad m => ST (PrimState m) a -> m a
stToPrim = unsafePrimToPrim

unsafePrimToPrim :: (PrimBase m, PrimMonad n) => m a -> n a
unsafePrimToPrim = mutate . asIO

unsafePrimToIO :: PrimBase m => m a -> IO a
unsafePrimToIO = asIO

unsafePrimToST :: PrimBase m => m a -> ST s a
unsafePrimToST = unsafePrimToPrim

unsafeIOToPrim :: PrimMonad m => IO a -> m a
unsafeIOToPrim = mutate

unsafeSTToPrim :: PrimMonad m => ST s a -> m a
unsafeSTToPrim = unsafePrimToPrim

unsafeInlinePrim :: PrimBase m => m a -> a
unsafeInlinePrim = unsafePerformIO . asIO

touch :: PrimMonad m => a -> m ()
touch _ = return ()
