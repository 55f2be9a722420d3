-- | Enough of @stat@ to tell a folder from a file. The sandbox shows no symbolic links.
module System.Posix.Internals (CStat, sizeof_stat, lstat, c_stat, st_mode, s_isdir, s_isreg) where

import Data.Bits ((.&.))
import Data.Word (Word32)
import Foreign.C.String (CString, peekCString)
import Foreign.C.Types (CInt)
import Foreign.Ptr (Ptr, castPtr)
import Foreign.Storable (peek, poke)
import System.Directory (doesDirectoryExist, doesPathExist)

data CStat

sizeof_stat :: Int
sizeof_stat = 144

folderMode, fileMode :: Word32
folderMode = 0o040000
fileMode = 0o100000

lstat, c_stat :: CString -> Ptr CStat -> IO CInt
lstat = c_stat
c_stat name status = do
  path <- peekCString name
  (exists, isFolder) <- (,) <$> doesPathExist path <*> doesDirectoryExist path
  if exists then 0 <$ poke (castPtr status) (if isFolder then folderMode else fileMode) else return (-1)

st_mode :: Ptr CStat -> IO Word32
st_mode = peek . castPtr

s_isdir, s_isreg :: Word32 -> Bool
s_isdir mode = mode .&. 0o170000 == folderMode
s_isreg mode = mode .&. 0o170000 == fileMode
