-- | Mutable arrays in 'IO' and 'ST', boxed and unboxed.
module Hfl.Array.Mutable
  ( MArray (..), IOArray, IOUArray, STArray, STUArray, newArray, newArray_, newListArray, readArray,
    getBounds, getElems, getAssocs, mapArray, mapIndices, freeze, unsafeFreeze, thaw, unsafeThaw,
    runSTArray, runSTUArray,
    writeArray, modifyArray, modifyArray', newGenArray, foldlMArray', foldrMArray', foldlMArrayM',
    foldrMArrayM', mapMArrayM_, forMArrayM_
  ) where

import Control.Monad.ST (runST)
import Data.Foldable (foldlM, toList)
import Data.Ix (Ix (..))
import Hfl.Array.Cells
import Hfl.Array.Immutable
import Hfl.Array.Unbox
import Hfl.Base.Prim (primSameObject)
import Hfl.Base.ST (ST (..))

newtype IOArray i e = IOArray (Array i e)

newtype IOUArray i e = IOUArray (Array i e)

newtype STArray s i e = STArray (Array i e)

newtype STUArray s i e = STUArray (Array i e)

class Monad m => MArray a e m where
  create :: (Storage e -> IO (Array i e)) -> m (a i e)
  withCells :: a i e -> (Array i e -> IO r) -> m r

  -- | Writes at the place, counted from zero, that a function picks.
  writePlace :: a i e -> (Array i e -> Int) -> e -> m ()

instance MArray IOArray e IO where
  create make = IOArray <$> make boxed
  withCells (IOArray a) action = action a
  writePlace (IOArray a) place x = writeCell a (place a) x

instance Unbox e => MArray IOUArray e IO where
  create make = IOUArray <$> make (Unboxed blank)
  withCells (IOUArray a) action = action a
  writePlace (IOUArray a) place !x = writeCell a (place a) x

instance MArray (STArray s) e (ST s) where
  create make = ST (STArray <$> make boxed)
  withCells (STArray a) action = ST (action a)
  writePlace (STArray a) place x = ST (writeCell a (place a) x)

instance Unbox e => MArray (STUArray s) e (ST s) where
  create make = ST (STUArray <$> make (Unboxed blank))
  withCells (STUArray a) action = ST (action a)
  writePlace (STUArray a) place !x = ST (writeCell a (place a) x)

instance Eq (IOArray i e) where IOArray a == IOArray b = sameCells a b
instance Eq (IOUArray i e) where IOUArray a == IOUArray b = sameCells a b
instance Eq (STArray s i e) where STArray a == STArray b = sameCells a b
instance Eq (STUArray s i e) where STUArray a == STUArray b = sameCells a b

sameCells :: Array i e -> Array i e -> Bool
sameCells (Array _ slots) (Array _ slots') = primSameObject slots slots'

boxed :: Storage e
boxed = Boxed (error "MArray: undefined array element")

newArray :: (MArray a e m, Ix i) => (i, i) -> e -> m (a i e)
newArray limits x = create (\s -> allocate s limits x)

newArray_ :: (MArray a e m, Ix i) => (i, i) -> m (a i e)
newArray_ limits = newListArray limits []

newListArray :: (MArray a e m, Ix i) => (i, i) -> [e] -> m (a i e)
newListArray limits xs = create (\s -> allocate s limits (unset s) >>= fill s xs)

readArray :: (MArray a e m, Ix i) => a i e -> i -> m e
readArray a i = withCells a (\inside -> readCell inside i)

writeArray :: (MArray a e m, Ix i) => a i e -> i -> e -> m ()
writeArray a i x = writePlace a (\(Array limits _) -> index limits i) x

modifyArray, modifyArray' :: (MArray a e m, Ix i) => a i e -> i -> (e -> e) -> m ()
modifyArray a i f = readArray a i >>= \x -> writeArray a i (f x)
modifyArray' a i f = readArray a i >>= \x -> writeArray a i $! f x

newGenArray :: (MArray a e m, Ix i) => (i, i) -> (i -> m e) -> m (a i e)
newGenArray limits f = mapM f (range limits) >>= newListArray limits

foldlMArray' :: (MArray a e m, Ix i) => (b -> e -> b) -> b -> a i e -> m b
foldlMArray' f = foldlMArrayM' (\total -> return . f total)

foldrMArray' :: (MArray a e m, Ix i) => (e -> b -> b) -> b -> a i e -> m b
foldrMArray' f = foldrMArrayM' (\x -> return . f x)

foldlMArrayM' :: (MArray a e m, Ix i) => (b -> e -> m b) -> b -> a i e -> m b
foldlMArrayM' = foldInOrder id

foldrMArrayM' :: (MArray a e m, Ix i) => (e -> b -> m b) -> b -> a i e -> m b
foldrMArrayM' = foldInOrder reverse . flip

-- | Reads each element only when its turn comes, as an earlier step may write it.
foldInOrder :: (MArray a e m, Ix i) => ([i] -> [i]) -> (b -> e -> m b) -> b -> a i e -> m b
foldInOrder arrange f z a = getBounds a >>= foldlM (\ !total i -> readArray a i >>= f total) z . arrange . range >>= (return $!)

mapMArrayM_ :: (MArray a e m, Ix i) => (e -> m b) -> a i e -> m ()
mapMArrayM_ f = foldlMArrayM' (\_ x -> () <$ f x) ()

forMArrayM_ :: (MArray a e m, Ix i) => a i e -> (e -> m b) -> m ()
forMArrayM_ = flip mapMArrayM_

getBounds :: (MArray a e m, Ix i) => a i e -> m (i, i)
getBounds a = withCells a (return . bounds)

getElems :: (MArray a e m, Ix i) => a i e -> m [e]
getElems a = withCells a (fmap toList . duplicate)

getAssocs :: (MArray a e m, Ix i) => a i e -> m [(i, e)]
getAssocs a = withCells a (fmap assocs . duplicate)

mapArray :: (MArray a x m, MArray a e m, Ix i) => (x -> e) -> a i x -> m (a i e)
mapArray f a = getBounds a >>= \limits -> getElems a >>= newListArray limits . map f

mapIndices :: (MArray a e m, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> m (a i e)
mapIndices limits f a = mapM (readArray a . f) (range limits) >>= newListArray limits

freeze, unsafeFreeze :: (Ix i, MArray a e m, IArray b e) => a i e -> m (b i e)
freeze a = withCells a (\inside -> duplicate inside >>= \copy -> return $! fromCells (kept copy))
unsafeFreeze a = withCells a (\inside -> return $! fromCells (kept inside))

thaw, unsafeThaw :: (Ix i, IArray a e, MArray b e m) => a i e -> m (b i e)
thaw a = create (\s -> duplicate (kept (cells a) s))
unsafeThaw a = create (\s -> return $! kept (cells a) s)

-- | Cells as a storage wants them, whichever kind of array they come from.
kept :: Array i e -> Storage e -> Array i e
kept a (Boxed _) = a
kept a (Unboxed _) = foldr seq a a

runSTArray :: (forall s. ST s (STArray s i e)) -> Array i e
runSTArray action = runST (action >>= \(STArray a) -> return a)

runSTUArray :: (forall s. ST s (STUArray s i e)) -> UArray i e
runSTUArray action = runST (action >>= \(STUArray a) -> return (UArray a))
