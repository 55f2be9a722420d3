-- | One interface to all mutable arrays.
module Data.Array.MArray (module Exported, MArray (getBounds, newArray, newArray_)) where

import Data.Ix as Exported
import Hfl.Array.Mutable as Exported
  ( MArray, freeze, getAssocs, getBounds, getElems, mapArray, mapIndices, newArray,
    newArray_, newListArray, readArray, thaw, writeArray, modifyArray, modifyArray', newGenArray,
    foldlMArray', foldrMArray', foldlMArrayM', foldrMArrayM', mapMArrayM_, forMArrayM_
  )
