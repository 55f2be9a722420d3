{-# LANGUAGE OverloadedStrings #-}

import Data.ByteString qualified as B
import Data.ByteString.Builder qualified as Builder
import Data.ByteString.Char8 qualified as C
import Data.ByteString.Internal qualified as Internal
import Data.ByteString.Lazy qualified as L
import Data.ByteString.Lazy.Char8 qualified as LC
import Data.Either (isLeft)
import Data.Text.Encoding qualified as T
import Data.Text.Encoding.Error (ignore, lenientDecode)
import Data.Text.Lazy ()
import Data.Text.Lazy.Encoding qualified as TL
import Foreign
import Foreign.C
import GHC.Float
import System.Directory
import System.IO

data Point = Point Int16 Double deriving (Show)

instance Storable Point where
  sizeOf _ = 16
  alignment _ = 8
  peek p = Point <$> peekByteOff p 0 <*> peekByteOff p 8
  poke p (Point x y) = pokeByteOff p 0 x >> pokeByteOff p 8 y

main :: IO ()
main = do
  print (L.take 5 (L.cycle "ab"), take 2 (LC.lines (LC.cycle "a\n")), LC.take 3 (LC.map succ (LC.iterate succ 'a')))
  print (L.take 3 (Builder.toLazyByteString (foldMap Builder.intDec [1 ..])), L.toChunks (L.fromChunks ["a", "", "bc"]))
  let text = "aλ€\128512"
  print (T.encodeUtf8 text, [decode (encode text) == text | (encode, decode) <- [(T.encodeUtf8, T.decodeUtf8), (T.encodeUtf16BE, T.decodeUtf16BE), (T.encodeUtf32LE, T.decodeUtf32LE)]])
  print [(isLeft (T.decodeUtf8' bad), T.decodeUtf8With lenientDecode bad, T.decodeUtf8With ignore bad) | bad <- ["a\255b", "\192\128", "\237\160\128", "\226\130", "\244\144\128\128"]]
  print (TL.decodeUtf8 (L.fromChunks ["\206", "\187"]))

  withArray [Point (-2) 0.5, Point 7 1e10] (\p -> (,) <$> peekArray 2 p <*> peekArray 2 (castPtr p :: Ptr Word8)) >>= print
  withCStringLen "abc" B.packCStringLen >>= print
  B.useAsCString "xyz" (peekCString . (`plusPtr` 1)) >>= print
  print (Internal.unsafeCreate 4 (\p -> poke (castPtr p) (0x01020304 :: Word32)), sizeOf (0 :: CInt), fromIntegral (300 :: CUChar) :: Int)
  print (castDoubleToWord64 (-1.5), castWord32ToFloat 0x7f800000, castFloatToWord32 1e-45)

  withFile "mixed" WriteMode (\h -> hSetEncoding h utf8 >> B.hPut h "\255\n" >> hPutStrLn h "λ" >> C.hPutStrLn h "\233")
  B.readFile "mixed" >>= print
  withFile "mixed" ReadMode (\h -> hSetEncoding h utf8 >> (,,) <$> C.hGetLine h <*> hGetLine h <*> B.hGet h 9) >>= print
  L.readFile "mixed" >>= print . L.length
  removeFile "mixed"
