-- | The one representation of every kind of array, and the actions that fill it.
module Hfl.Array.Cells
  ( Array (..), Storage (..), unset, contents, allocate, duplicate, fill, assign, accumulate,
    readCell, writeCell
  ) where

import Data.Ix (Ix (..))
import Hfl.Array.Slice (Slice (..))
import Hfl.Array.Slice qualified as Slice
import Hfl.Base.Prim (Slots, newSlots, readSlot, slotCount, writeSlot)

data Array i e = Array !(i, i) !(Slots e)

-- | How elements are kept, with what stands for one that was never written.
data Storage e = Boxed e | Unboxed e

unset :: Storage e -> e
unset (Boxed x) = x
unset (Unboxed x) = x

store :: Storage e -> Slots e -> Int -> e -> IO ()
store (Boxed _) slots i x = writeSlot slots i x
store (Unboxed _) slots i !x = writeSlot slots i x

contents :: Array i e -> Slice e
contents (Array _ slots) = Slice slots 0 (slotCount slots)

allocate :: Ix i => Storage e -> (i, i) -> e -> IO (Array i e)
allocate storage limits@(!_, !_) x
  | count < 0 = errorWithoutStackTrace "Negative range size"
  | Unboxed _ <- storage = x `seq` fresh
  | otherwise = fresh
  where
    count = rangeSize limits
    fresh = newSlots count x >>= \slots -> return $! Array limits slots

duplicate :: Array i e -> IO (Array i e)
duplicate a@(Array limits _) =
  Slice.clone (contents a) >>= \(Slice slots _ _) -> return $! Array limits slots

-- | Writes elements in order until they or the cells run out.
fill :: Storage e -> [e] -> Array i e -> IO (Array i e)
fill storage elements a@(Array _ slots) = go 0 elements
  where
    go !i xs
      | i < slotCount slots, x : rest <- xs = store storage slots i x >> go (i + 1) rest
      | otherwise = return a

assign :: Ix i => Storage e -> [(i, e)] -> Array i e -> IO (Array i e)
assign _ [] a = return a
assign storage ((i, x) : rest) a@(Array limits slots) = do
  let !cell = index limits i
  store storage slots cell x
  assign storage rest a

accumulate :: Ix i => (e -> a -> e) -> [(i, a)] -> Array i e -> IO (Array i e)
accumulate _ [] a = return a
accumulate f ((i, x) : rest) a@(Array limits slots) = do
  let !cell = index limits i
  old <- readSlot slots cell
  writeSlot slots cell $! f old x
  accumulate f rest a

readCell :: Ix i => Array i e -> i -> IO e
readCell (Array limits slots) i = readSlot slots (index limits i)

writeCell :: Array i e -> Int -> e -> IO ()
writeCell (Array _ slots) place x = writeSlot slots place x
