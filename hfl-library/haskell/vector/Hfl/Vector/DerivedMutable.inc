-- What boxed and unboxed mutable vectors define alike from their other functions. The including
-- module imports those, and `Element`, the constraint on an element.

import Control.Monad qualified as Monad
import Hfl.Primitive (PrimMonad (PrimState))
import Prelude (Bool (..), Int, Maybe (..), Monad (..), Num (..), Ord (..), flip, ($!), (&&), (.), (<$), (<$>))

readMaybe :: (PrimMonad m, Element a) => MVector (PrimState m) a -> Int -> m (Maybe a)
readMaybe v i = if i >= 0 && i < length v then Just <$> read v i else return Nothing

modifyM, unsafeModifyM :: (PrimMonad m, Element a) => MVector (PrimState m) a -> (a -> m a) -> Int -> m ()
modifyM v f i = read v i >>= f >>= write v i
unsafeModifyM = modifyM

unsafeSlice :: Element a => Int -> Int -> MVector s a -> MVector s a
unsafeSlice = slice

unsafeTake, unsafeDrop :: Element a => Int -> MVector s a -> MVector s a
unsafeTake = take
unsafeDrop = drop

unsafeCopy, unsafeMove :: (PrimMonad m, Element a) => MVector (PrimState m) a -> MVector (PrimState m) a -> m ()
unsafeCopy = copy
unsafeMove = move

unsafeGrow :: (PrimMonad m, Element a) => MVector (PrimState m) a -> Int -> m (MVector (PrimState m) a)
unsafeGrow = grow

ifoldM, ifoldM' :: (PrimMonad m, Element a) => (b -> Int -> a -> m b) -> b -> MVector (PrimState m) a -> m b
ifoldM f z v = Monad.foldM (\total i -> read v i >>= f total i) z [0 .. length v - 1]
ifoldM' f z v = ifoldM (f $!) z v >>= (return $!)

foldM, foldM' :: (PrimMonad m, Element a) => (b -> a -> m b) -> b -> MVector (PrimState m) a -> m b
foldM f = ifoldM (\total _ -> f total)
foldM' f = ifoldM' (\total _ -> f total)

ifoldl, ifoldl' :: (PrimMonad m, Element a) => (b -> Int -> a -> b) -> b -> MVector (PrimState m) a -> m b
ifoldl f = ifoldM (\total i -> return . f total i)
ifoldl' f = ifoldM' (\total i -> return . f total i)

foldl, foldl' :: (PrimMonad m, Element a) => (b -> a -> b) -> b -> MVector (PrimState m) a -> m b
foldl f = ifoldl (\total _ -> f total)
foldl' f = ifoldl' (\total _ -> f total)

foldr :: (PrimMonad m, Element a) => (a -> b -> b) -> b -> MVector (PrimState m) a -> m b
foldr f z v = Monad.foldM (\total i -> (`f` total) <$> read v i) z [length v - 1, length v - 2 .. 0]

imapM_ :: (PrimMonad m, Element a) => (Int -> a -> m b) -> MVector (PrimState m) a -> m ()
imapM_ f = ifoldM (\_ i x -> () <$ f i x) ()

mapM_ :: (PrimMonad m, Element a) => (a -> m b) -> MVector (PrimState m) a -> m ()
mapM_ f = imapM_ (\_ -> f)

iforM_ :: (PrimMonad m, Element a) => MVector (PrimState m) a -> (Int -> a -> m b) -> m ()
iforM_ = flip imapM_

forM_ :: (PrimMonad m, Element a) => MVector (PrimState m) a -> (a -> m b) -> m ()
forM_ = flip mapM_
