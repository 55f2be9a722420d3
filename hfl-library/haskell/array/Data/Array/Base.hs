-- | Arrays, and places in them counted from zero. Those are checked too.
module Data.Array.Base (module Exported, STUArray, UArray, unsafeFreeze, unsafeThaw, IArray (numElements, unsafeAt), MArray (getNumElements, unsafeRead, unsafeWrite)) where

import Data.Array.IArray as Exported hiding (Array, Ix (..))
import Data.Array.MArray as Exported hiding (Ix (..))
import Data.Ix (Ix)
import Hfl.Array.Cells (Array (..))
import Hfl.Array.Immutable (UArray, cells)
import Hfl.Array.Mutable (STUArray, unsafeFreeze, unsafeThaw, withCells, writePlace)
import Hfl.Base.Prim (indexSlot, readSlot, slotCount)

numElements :: (IArray a e, Ix i) => a i e -> Int
numElements = length . cells

getNumElements :: (MArray a e m, Ix i) => a i e -> m Int
getNumElements a = withCells a (return . length)

within :: Array i e -> Int -> Int
within a place = if place >= 0 && place < length a then place else errorWithoutStackTrace "Error in array index"

unsafeAt :: (IArray a e, Ix i) => a i e -> Int -> e
unsafeAt a place = case cells a of inside@(Array _ slots) -> indexSlot slots (within inside place)

unsafeRead :: (MArray a e m, Ix i) => a i e -> Int -> m e
unsafeRead a place = withCells a (\inside@(Array _ slots) -> readSlot slots (within inside place))

unsafeWrite :: (MArray a e m, Ix i) => a i e -> Int -> e -> m ()
unsafeWrite a place = writePlace a (`within` place)
