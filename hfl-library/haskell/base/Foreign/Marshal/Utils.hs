-- | Copying and filling memory.
module Foreign.Marshal.Utils (new, with, withMany, fromBool, toBool, maybeNew, maybeWith, maybePeek, copyBytes, moveBytes, fillBytes) where

import Data.Word (Word8)
import Foreign.Marshal.Alloc
import Foreign.Ptr
import Foreign.Storable
import Hfl.Array.Slice qualified as Slice
import Hfl.Memory

new :: Storable a => a -> IO (Ptr a)
new x = malloc >>= \pointer -> pointer <$ poke pointer x

with :: Storable a => a -> (Ptr a -> IO b) -> IO b
with x use = new x >>= use

withMany :: (a -> (b -> r) -> r) -> [a] -> ([b] -> r) -> r
withMany _ [] use = use []
withMany wrap (x : xs) use = wrap x (\y -> withMany wrap xs (use . (y :)))

fromBool :: Num a => Bool -> a
fromBool b = if b then 1 else 0

toBool :: (Eq a, Num a) => a -> Bool
toBool = (/= 0)

maybeNew :: (a -> IO (Ptr b)) -> Maybe a -> IO (Ptr b)
maybeNew = maybe (return nullPtr)

maybeWith :: (a -> (Ptr b -> IO c) -> IO c) -> Maybe a -> (Ptr b -> IO c) -> IO c
maybeWith = maybe ($ nullPtr)

maybePeek :: (Ptr a -> IO b) -> Ptr a -> IO (Maybe b)
maybePeek load pointer = if pointer == nullPtr then return Nothing else Just <$> load pointer

copyBytes, moveBytes :: Ptr a -> Ptr a -> Int -> IO ()
copyBytes target source n = Slice.copyInto (region target n) (region source n)
moveBytes target source n = Slice.clone (region source n) >>= Slice.copyInto (region target n)

fillBytes :: Ptr a -> Word8 -> Int -> IO ()
fillBytes target !byte n = Slice.new n byte >>= Slice.copyInto (region target n)
