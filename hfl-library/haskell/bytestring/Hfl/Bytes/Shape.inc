-- What needs no element type. The including module imports strict or lazy bytes as Core.

import Control.DeepSeq (NFData (..))
import Data.List qualified as List
import Data.List.NonEmpty (NonEmpty)
import Data.List.NonEmpty qualified as NonEmpty
import Data.String (IsString (..))
import Data.Word (Word8)
import GHC.Exts qualified as Exts
import Hfl.Array.Slice qualified as Slice
import Hfl.Bytes.Chars qualified as Chars
import Hfl.Bytes.Support
import Prelude hiding (appendFile, concat, drop, getContents, init, interact, length, null, putStr, readFile, reverse, splitAt, tail, take, writeFile)
import System.IO (Handle, IOMode (..), stdin, stdout, withBinaryFile)
import System.IO qualified as IO

instance Show ByteString where
  showsPrec precedence = showsPrec precedence . map Chars.fromByte . Core.toBytes

instance Read ByteString where
  readsPrec precedence text = [(fromString string, rest) | (string, rest) <- readsPrec precedence text]

instance IsString ByteString where
  fromString = Core.fromBytes . map Chars.toByte

instance NFData ByteString where
  rnf bytes = length bytes `seq` ()

instance Exts.IsList ByteString where
  type Item ByteString = Word8
  fromList = Core.fromBytes
  toList = Core.toBytes

empty :: ByteString
empty = mempty

append :: ByteString -> ByteString -> ByteString
append = (<>)

concat :: [ByteString] -> ByteString
concat = mconcat

intercalate :: ByteString -> [ByteString] -> ByteString
intercalate separator = concat . List.intersperse separator

takeEnd, dropEnd :: Size -> ByteString -> ByteString
takeEnd n bytes = drop (length bytes - max 0 n) bytes
dropEnd n bytes = take (length bytes - max 0 n) bytes

tail, init, reverse, copy :: ByteString -> ByteString
tail bytes = if null bytes then emptyInput Core.home "tail" else drop 1 bytes
init bytes = if null bytes then emptyInput Core.home "init" else dropEnd 1 bytes
reverse = Core.fromSlices . List.reverse . map Slice.reverse . Core.slices
copy = Core.fromSlices . map (\xs -> Slice.concat [xs]) . Core.slices

transpose :: [ByteString] -> [ByteString]
transpose = map Core.fromBytes . List.transpose . map Core.toBytes

inits, tails, group :: ByteString -> [ByteString]
inits bytes = empty : zipWith (\n _ -> take n bytes) [1 ..] (Core.toBytes bytes)
tails bytes = bytes : if null bytes then [] else tails (drop 1 bytes)
group = map Core.fromBytes . List.group . Core.toBytes

initsNE, tailsNE :: ByteString -> NonEmpty ByteString
initsNE = NonEmpty.fromList . inits
tailsNE = NonEmpty.fromList . tails

isPrefixOf, isSuffixOf :: ByteString -> ByteString -> Bool
isPrefixOf part bytes = Core.toBytes part `List.isPrefixOf` Core.toBytes bytes
isSuffixOf part bytes = part == takeEnd (length part) bytes

stripPrefix, stripSuffix :: ByteString -> ByteString -> Maybe ByteString
stripPrefix part bytes = if part `isPrefixOf` bytes then Just (drop (length part) bytes) else Nothing
stripSuffix part bytes = if part `isSuffixOf` bytes then Just (dropEnd (length part) bytes) else Nothing

hGet, hGetNonBlocking :: Handle -> Int -> IO ByteString
hGet handle n = fromString <$> asBytes handle (getUpTo handle n)
hGetNonBlocking = hGet

-- | Packing strict bytes reads them all.
hGetContents :: Handle -> IO ByteString
hGetContents handle = IO.hSetBinaryMode handle True >> IO.hGetContents handle >>= \text -> return $! fromString text

hPut, hPutStr :: Handle -> ByteString -> IO ()
hPut handle = asBytes handle . IO.hPutStr handle . map Chars.fromByte . Core.toBytes
hPutStr = hPut

hPutNonBlocking :: Handle -> ByteString -> IO ByteString
hPutNonBlocking handle bytes = empty <$ hPut handle bytes

getContents :: IO ByteString
getContents = hGetContents stdin

putStr :: ByteString -> IO ()
putStr = hPut stdout

interact :: (ByteString -> ByteString) -> IO ()
interact respond = getContents >>= putStr . respond

readFile :: FilePath -> IO ByteString
readFile path = IO.openBinaryFile path ReadMode >>= hGetContents

writeFile, appendFile :: FilePath -> ByteString -> IO ()
writeFile path bytes = withBinaryFile path WriteMode (`hPut` bytes)
appendFile path bytes = withBinaryFile path AppendMode (`hPut` bytes)
