-- | A stretch of a raw array, which is what a text or a vector is.
module Hfl.Array.Slice
  ( Slice (..), new, readAt, writeAt, copyInto, clone, empty, replicate, fromList, toList, concat,
    reverse, length, null, at, take, drop, splitAt, leading, trailing, span, break, takeWhile,
    dropWhile
  ) where

import Data.List qualified as List
import Hfl.Base.Prim (Slots, copySlots, indexSlot, newSlots, readSlot, unsafePerformIO, writeSlot)
import Prelude hiding
  ( break, concat, drop, dropWhile, foldr, length, null, replicate, reverse, span, splitAt, take,
    takeWhile
  )

-- | The slots, the offset of the first element, and the number of elements.
data Slice a = Slice !(Slots a) !Int !Int

instance Eq a => Eq (Slice a) where
  xs == ys = length xs == length ys && toList xs == toList ys

instance Ord a => Ord (Slice a) where
  compare xs ys = compare (toList xs) (toList ys)

instance Semigroup (Slice a) where
  xs <> ys = concat [xs, ys]

instance Monoid (Slice a) where
  mempty = empty
  mconcat = concat

missing :: a
missing = errorWithoutStackTrace "a slot was read before it was filled"

new :: Int -> a -> IO (Slice a)
new n x = let !count = max 0 n in newSlots count x >>= \slots -> return $! Slice slots 0 count

-- | Reads and writes trust their index.
readAt :: Slice a -> Int -> IO a
readAt (Slice slots offset _) i = readSlot slots (offset + i)

writeAt :: Slice a -> Int -> a -> IO ()
writeAt (Slice slots offset _) i x = writeSlot slots (offset + i) x

-- | Copies the second slice over the start of the first.
copyInto :: Slice a -> Slice a -> IO ()
copyInto (Slice target to _) (Slice source from n) = copySlots source from target to n

clone :: Slice a -> IO (Slice a)
clone xs = new (length xs) missing >>= \copy -> copyInto copy xs >> return copy

empty :: Slice a
empty = replicate 0 missing

replicate :: Int -> a -> Slice a
replicate n x = unsafePerformIO (new n x)

fromList :: [a] -> Slice a
fromList xs = unsafePerformIO $ do
  slice@(Slice slots _ _) <- new (List.length xs) missing
  let fill !_ [] = return slice
      fill i (x : rest) = writeSlot slots i x >> fill (i + 1) rest
  fill 0 xs

toList :: Slice a -> [a]
toList (Slice slots offset n) = from offset
  where
    !end = offset + n
    from !i
      | i < end = unsafePerformIO (readSlot slots i >>= \x -> return (x : from (i + 1)))
      | otherwise = []

concat :: [Slice a] -> Slice a
concat slices = unsafePerformIO $ do
  whole <- new (sum (map length slices)) missing
  let fill _ [] = return whole
      fill !room (xs : later) = copyInto room xs >> fill (drop (length xs) room) later
  fill whole slices

reverse :: Slice a -> Slice a
reverse = fromList . List.reverse . toList

length :: Slice a -> Int
length (Slice _ _ n) = n

null :: Slice a -> Bool
null xs = length xs == 0

-- | The element at an index that is known to be in range.
at :: Slice a -> Int -> a
at (Slice slots offset _) i = indexSlot slots (offset + i)

take, drop :: Int -> Slice a -> Slice a
take count (Slice slots offset n) = Slice slots offset (max 0 (min n count))
drop count (Slice slots offset n) = let !k = max 0 (min n count) in Slice slots (offset + k) (n - k)

splitAt :: Int -> Slice a -> (Slice a, Slice a)
splitAt i xs = let { !front = take i xs; !back = drop i xs } in (front, back)

-- | How many elements at the start, or at the end, pass a test.
leading, trailing :: (a -> Bool) -> Slice a -> Int
leading test xs = go 0
  where
    go !i = if i < length xs && test (at xs i) then go (i + 1) else i
trailing test xs = go 0
  where
    go !i = if i < length xs && test (at xs (length xs - 1 - i)) then go (i + 1) else i

span, break :: (a -> Bool) -> Slice a -> (Slice a, Slice a)
span test xs = splitAt (leading test xs) xs
break test = span (not . test)

takeWhile, dropWhile :: (a -> Bool) -> Slice a -> Slice a
takeWhile test xs = take (leading test xs) xs
dropWhile test xs = drop (leading test xs) xs
