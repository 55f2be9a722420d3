-- | Strict bytes as memory that pointers reach.
module Hfl.Bytes.Memory (module Hfl.Bytes.Memory) where

import Data.Word (Word8)
import Foreign.C.String (CString, CStringLen)
import Foreign.Marshal.Alloc (mallocBytes)
import Foreign.Marshal.Array (lengthArray0)
import Hfl.Array.Slice qualified as Slice
import Hfl.Base.Prim (unsafePerformIO)
import Hfl.Bytes.Strict (ByteString (..))
import Hfl.Bytes.Strict qualified as Bytes
import Hfl.Memory

toForeignPtr :: ByteString -> (ForeignPtr Word8, Int, Int)
toForeignPtr (Bytes (Slice.Slice slots offset n)) = (ForeignPtr (Ptr slots 0), offset, n)

fromForeignPtr :: ForeignPtr Word8 -> Int -> Int -> ByteString
fromForeignPtr (ForeignPtr start) offset n = Bytes (Slice.drop offset (region start (offset + n)))

-- | Fills up to so many bytes with an action that says how many it wrote.
createUptoN, createAndTrim :: Int -> (Ptr Word8 -> IO Int) -> IO ByteString
createUptoN limit fill = mallocBytes limit >>= \start -> Bytes . region start <$> fill start
createAndTrim = createUptoN

create :: Int -> (Ptr Word8 -> IO ()) -> IO ByteString
create n fill = createUptoN n (\start -> n <$ fill start)

unsafeCreate :: Int -> (Ptr Word8 -> IO ()) -> ByteString
unsafeCreate n = unsafePerformIO . create n

unsafeCreateUptoN :: Int -> (Ptr Word8 -> IO Int) -> ByteString
unsafeCreateUptoN limit = unsafePerformIO . createUptoN limit

mallocByteString :: Int -> IO (ForeignPtr a)
mallocByteString n = ForeignPtr <$> mallocBytes n

packCStringLen, unsafePackCStringLen :: CStringLen -> IO ByteString
packCStringLen (start, n) = Bytes <$> Slice.clone (region start n)
unsafePackCStringLen (start, n) = return (Bytes (region start n))

packCString :: CString -> IO ByteString
packCString start = lengthArray0 0 start >>= \n -> packCStringLen (start, n)

useAsCStringLen, unsafeUseAsCStringLen :: ByteString -> (CStringLen -> IO a) -> IO a
useAsCStringLen bytes use = useAsCString bytes (\start -> use (start, Bytes.length bytes))
unsafeUseAsCStringLen (Bytes (Slice.Slice slots offset n)) use = use (Ptr slots offset, n)

useAsCString, unsafeUseAsCString :: ByteString -> (CString -> IO a) -> IO a
useAsCString bytes = unsafeUseAsCString (bytes <> Bytes.fromBytes [0])
unsafeUseAsCString bytes use = unsafeUseAsCStringLen bytes (use . fst)
