-- | C's strings, in UTF-8.
module Foreign.C.String
  ( CString, CStringLen, peekCString, peekCStringLen, newCString, newCStringLen, withCString, withCStringLen
  , castCharToCChar, castCCharToChar
  ) where

import Data.Either (rights)
import Data.Word (Word8)
import Foreign.C.Types
import Foreign.Marshal.Array
import Foreign.Ptr
import Hfl.Unicode

type CString = Ptr CChar
type CStringLen = (Ptr CChar, Int)

peekCString :: CString -> IO String
peekCString start = lengthArray0 0 start >>= \n -> peekCStringLen (start, n)

peekCStringLen :: CStringLen -> IO String
peekCStringLen (start, n) = rights . fromUtf8 <$> peekArray n (castPtr start)

newCString :: String -> IO CString
newCString text = fst <$> newCStringLen text

newCStringLen :: String -> IO CStringLen
newCStringLen text = (\start -> (castPtr start, length bytes)) <$> newArray0 0 bytes
  where
    bytes = toUtf8 text

withCString :: String -> (CString -> IO a) -> IO a
withCString text use = newCString text >>= use

withCStringLen :: String -> (CStringLen -> IO a) -> IO a
withCStringLen text use = newCStringLen text >>= use

castCharToCChar :: Char -> CChar
castCharToCChar = fromIntegral . fromEnum

castCCharToChar :: CChar -> Char
castCCharToChar c = toEnum (fromIntegral (fromIntegral c :: Word8))
