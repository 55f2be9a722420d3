{-# LANGUAGE TypeFamilies #-}

-- | Arrays of lazy elements, indexed from zero. Unlike GHC's, they check each index.
module Data.Primitive.Array
  ( Array, MutableArray, newArray, readArray, writeArray, indexArray, indexArrayM, freezeArray, thawArray, runArray, createArray
  , unsafeFreezeArray, unsafeThawArray, copyArray, copyMutableArray, cloneArray, cloneMutableArray
  , sizeofArray, sizeofMutableArray, emptyArray, arrayFromList, arrayFromListN
  ) where

import Control.Applicative (Alternative)
import Control.DeepSeq (NFData)
import Control.Monad.ST (ST, runST)
import Data.Vector (Vector)
import Data.Vector qualified as Vector
import Data.Vector.Mutable qualified as Mutable
import GHC.Exts (IsList (..))
import Hfl.Primitive

newtype Array a = Array (Vector a)
  deriving (Eq, Ord, Semigroup, Monoid, Functor, Foldable, Traversable, Applicative, Monad, Alternative, NFData)

newtype MutableArray s a = MutableArray (Mutable.MVector s a)

instance Show a => Show (Array a) where
  showsPrec d (Array xs) = showParen (d > 10) (showString "fromListN " . shows (length xs) . showChar ' ' . shows xs)

instance IsList (Array a) where
  type Item (Array a) = a
  fromList = arrayFromList
  toList (Array xs) = Vector.toList xs

newArray :: PrimMonad m => Int -> a -> m (MutableArray (PrimState m) a)
newArray n = fmap MutableArray . Mutable.replicate n

readArray :: PrimMonad m => MutableArray (PrimState m) a -> Int -> m a
readArray (MutableArray xs) = Mutable.read xs

writeArray :: PrimMonad m => MutableArray (PrimState m) a -> Int -> a -> m ()
writeArray (MutableArray xs) = Mutable.write xs

indexArray :: Array a -> Int -> a
indexArray (Array xs) = (xs Vector.!)

indexArrayM :: Applicative m => Array a -> Int -> m a
indexArrayM xs = pure . indexArray xs

freezeArray :: PrimMonad m => MutableArray (PrimState m) a -> Int -> Int -> m (Array a)
freezeArray xs start n = cloneMutableArray xs start n >>= unsafeFreezeArray

thawArray :: PrimMonad m => Array a -> Int -> Int -> m (MutableArray (PrimState m) a)
thawArray (Array xs) start n = MutableArray <$> Vector.thaw (Vector.slice start n xs)

unsafeFreezeArray :: PrimMonad m => MutableArray (PrimState m) a -> m (Array a)
unsafeFreezeArray (MutableArray xs) = Array <$> Vector.unsafeFreeze xs

unsafeThawArray :: PrimMonad m => Array a -> m (MutableArray (PrimState m) a)
unsafeThawArray (Array xs) = MutableArray <$> Vector.unsafeThaw xs

runArray :: (forall s. ST s (MutableArray s a)) -> Array a
runArray make = runST (make >>= unsafeFreezeArray)

createArray :: Int -> a -> (forall s. MutableArray s a -> ST s ()) -> Array a
createArray n x fill = runArray (newArray n x >>= \xs -> xs <$ fill xs)

copyArray :: PrimMonad m => MutableArray (PrimState m) a -> Int -> Array a -> Int -> Int -> m ()
copyArray target to source from n = unsafeThawArray source >>= \xs -> copyMutableArray target to xs from n

copyMutableArray :: PrimMonad m => MutableArray (PrimState m) a -> Int -> MutableArray (PrimState m) a -> Int -> Int -> m ()
copyMutableArray (MutableArray target) to (MutableArray source) from n = Mutable.move (Mutable.slice to n target) (Mutable.slice from n source)

cloneArray :: Array a -> Int -> Int -> Array a
cloneArray xs start n = runArray (thawArray xs start n)

cloneMutableArray :: PrimMonad m => MutableArray (PrimState m) a -> Int -> Int -> m (MutableArray (PrimState m) a)
cloneMutableArray (MutableArray xs) start n = MutableArray <$> Mutable.clone (Mutable.slice start n xs)

sizeofArray :: Array a -> Int
sizeofArray (Array xs) = Vector.length xs

sizeofMutableArray :: MutableArray s a -> Int
sizeofMutableArray (MutableArray xs) = Mutable.length xs

emptyArray :: Array a
emptyArray = mempty

arrayFromList :: [a] -> Array a
arrayFromList = Array . Vector.fromList

arrayFromListN :: Int -> [a] -> Array a
arrayFromListN n xs
  | length xs == n = arrayFromList xs
  | otherwise = error ("Data.Primitive.Array.fromListN: list length " ++ (if length xs < n then "less" else "greater") ++ " than specified size")
