-- | Handles and files.
module System.IO
  ( IO, fixIO, FilePath, Handle, stdin, stdout, stderr, withFile, openFile, IOMode (..), hClose
  , readFile, readFile', writeFile, appendFile, hFileSize, hSetFileSize, hIsEOF, isEOF
  , BufferMode (..), hSetBuffering, hGetBuffering, hFlush
  , HandlePosn, hGetPosn, hSetPosn, SeekMode (..), hSeek, hTell
  , hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hSetEcho, hGetEcho
  , hWaitForInput, hReady, hGetChar, hGetLine, hLookAhead, hGetContents, hGetContents'
  , hPutChar, hPutStr, hPutStrLn, hPrint
  , interact, putChar, putStr, putStrLn, print, getChar, getLine, getContents, getContents', readIO, readLn
  , withBinaryFile, openBinaryFile, hSetBinaryMode, openTempFile, openBinaryTempFile
  , TextEncoding, hSetEncoding, hGetEncoding, utf8, latin1, char8, localeEncoding, mkTextEncoding
  , Newline (..), NewlineMode (..), hSetNewlineMode, nativeNewline
  , noNewlineTranslation, universalNewlineMode, nativeNewlineMode
  ) where

import Control.Exception
import Control.Monad
import Data.Char (toUpper)
import Data.IORef
import Data.Ix (Ix)
import Hfl.Base.Handle
import Hfl.Base.Host
import Hfl.Base.IOError
import Hfl.Base.Prim (primConAt, primConIndex, unsafeInterleaveIO)

data FixIOException = FixIOException

instance Show FixIOException where
  show _ = "cyclic evaluation in fixIO"

instance Exception FixIOException

fixIO :: (a -> IO a) -> IO a
fixIO f = do
  cell <- newIORef (throw FixIOException)
  result <- unsafeInterleaveIO (readIORef cell) >>= f
  result <$ writeIORef cell result

hGetContents' :: Handle -> IO String
hGetContents' h = hGetContents h >>= \text -> text <$ forceString text

getContents' :: IO String
getContents' = hGetContents' stdin

readFile' :: FilePath -> IO String
readFile' path = withFile path ReadMode hGetContents'

isEOF :: IO Bool
isEOF = hIsEOF stdin

-- | Waits for as long as the input takes, so that no result depends on a clock.
hWaitForInput :: Handle -> Int -> IO Bool
hWaitForInput h _ = True <$ modifyLocation (hLookAhead h)
  where
    modifyLocation = handle (\e -> ioError e {ioe_location = "hWaitForInput"})

hReady :: Handle -> IO Bool
hReady h = hWaitForInput h 0

hFileSize :: Handle -> IO Integer
hFileSize = onHandle "hFileSize" primSize

hSetFileSize :: Handle -> Integer -> IO ()
hSetFileSize h size = onHandle "hSetFileSize" (primResize size) h

data BufferMode = NoBuffering | LineBuffering | BlockBuffering (Maybe Int)
  deriving (Eq, Ord, Show, Read)

-- The host keeps a block's size, or a number below one for the other modes.
bufferModes :: [(Int, BufferMode)]
bufferModes = [(-2, NoBuffering), (-1, LineBuffering), (0, BlockBuffering Nothing)]

hSetBuffering :: Handle -> BufferMode -> IO ()
hSetBuffering h mode = case mode of
  BlockBuffering (Just size)
    | size > 0 -> set size
    | otherwise -> ioError (IOError (Just h) InvalidArgument "hSetBuffering" ("illegal buffer size " ++ showsPrec 9 size "") Nothing)
  _ -> sequence_ [set code | (code, known) <- bufferModes, known == mode]
  where
    set code = onHandle "hSetBuffering" (primConfigure Buffering code) h

hGetBuffering :: Handle -> IO BufferMode
hGetBuffering h = decode <$> onHandle "hGetBuffering" (primSetting Buffering) h
  where
    decode code = maybe (BlockBuffering (Just code)) id (lookup code bufferModes)

data SeekMode = AbsoluteSeek | RelativeSeek | SeekFromEnd
  deriving (Eq, Ord, Enum, Ix, Show, Read)

hSeek :: Handle -> SeekMode -> Integer -> IO ()
hSeek h mode offset = void (onHandle "hSeek" (primSeek (fromEnum mode) offset) h)

hTell :: Handle -> IO Integer
hTell = onHandle "hGetPosn" (primSeek (fromEnum RelativeSeek) 0)

data HandlePosn = HandlePosn Handle Integer
  deriving (Eq)

instance Show HandlePosn where
  show (HandlePosn h position) = show h ++ " at position " ++ show position

hGetPosn :: Handle -> IO HandlePosn
hGetPosn h = HandlePosn h <$> hTell h

hSetPosn :: HandlePosn -> IO ()
hSetPosn (HandlePosn h position) = hSeek h AbsoluteSeek position

hIsOpen :: Handle -> IO Bool
hIsOpen (Handle number _) = (== 0) <$> primOpenness number

hIsClosed :: Handle -> IO Bool
hIsClosed (Handle number _) = (== 2) <$> primOpenness number

hIsReadable :: Handle -> IO Bool
hIsReadable h = (\(able, _, _, _) -> able) <$> onHandle "hIsReadable" primAbilities h

hIsWritable :: Handle -> IO Bool
hIsWritable h = (\(_, able, _, _) -> able) <$> onHandle "hIsWritable" primAbilities h

hIsSeekable :: Handle -> IO Bool
hIsSeekable h = (\(_, _, able, _) -> able) <$> onHandle "hIsSeekable" primAbilities h

hIsTerminalDevice :: Handle -> IO Bool
hIsTerminalDevice h = (\(_, _, _, terminal) -> terminal) <$> onHandle "hIsTerminalDevice" primAbilities h

hSetEcho :: Handle -> Bool -> IO ()
hSetEcho h echo = onHandle "hSetEcho" (primConfigure Echo (fromEnum echo)) h

hGetEcho :: Handle -> IO Bool
hGetEcho h = toEnum <$> onHandle "hGetEcho" (primSetting Echo) h

-- | The host knows these by their places.
data TextEncoding = Utf8 | Latin1 | Binary

instance Show TextEncoding where
  show Utf8 = "UTF-8"
  show _ = "ISO-8859-1"

utf8, latin1, char8, localeEncoding :: TextEncoding
utf8 = Utf8
latin1 = Latin1
char8 = Latin1
localeEncoding = Utf8

mkTextEncoding :: String -> IO TextEncoding
mkTextEncoding name = case [toUpper c | c <- takeWhile (/= '/') name, c /= '-'] of
  "UTF8" -> return Utf8
  plain | plain `elem` ["ISO88591", "LATIN1"] -> return Latin1
  _ -> ioError (IOError Nothing NoSuchThing "mkTextEncoding" ("unknown encoding:" ++ name) Nothing)

hSetEncoding :: Handle -> TextEncoding -> IO ()
hSetEncoding h encoding = onHandle "hSetEncoding" (primConfigure Encoding (primConIndex encoding)) h

hGetEncoding :: Handle -> IO (Maybe TextEncoding)
hGetEncoding h = textual . primConAt Utf8 <$> onHandle "hGetEncoding" (primSetting Encoding) h
  where
    textual Binary = Nothing
    textual encoding = Just encoding

hSetBinaryMode :: Handle -> Bool -> IO ()
hSetBinaryMode h binary = hSetEncoding h (if binary then Binary else Utf8) >> hSetNewlineMode h noNewlineTranslation

openBinaryFile :: FilePath -> IOMode -> IO Handle
openBinaryFile path mode = openFile path mode >>= \h -> h <$ hSetBinaryMode h True

withBinaryFile :: FilePath -> IOMode -> (Handle -> IO a) -> IO a
withBinaryFile path mode = bracket (openBinaryFile path mode) hClose

openTempFile :: FilePath -> String -> IO (FilePath, Handle)
openTempFile folder template = attempt (0 :: Int)
  where
    (stem, extension) = case break (== '.') (reverse template) of
      (suffix, '.' : prefix) -> (reverse prefix, '.' : reverse suffix)
      _ -> (template, "")
    separator = ['/' | not (null folder), last folder /= '/']
    attempt n = do
      let path = folder ++ separator ++ stem ++ show n ++ extension
      created <- tryJust (guard . (== AlreadyExists) . ioe_type) (onPath "openTempFile" primCreate path)
      either (\_ -> attempt (n + 1)) (\number -> return (path, Handle number path)) created

openBinaryTempFile :: FilePath -> String -> IO (FilePath, Handle)
openBinaryTempFile folder template = openTempFile folder template >>= \file -> file <$ hSetBinaryMode (snd file) True

data Newline = LF | CRLF
  deriving (Eq, Ord, Show, Read)

data NewlineMode = NewlineMode {inputNL :: Newline, outputNL :: Newline}
  deriving (Eq, Ord, Show, Read)

nativeNewline :: Newline
nativeNewline = LF

noNewlineTranslation, universalNewlineMode, nativeNewlineMode :: NewlineMode
noNewlineTranslation = NewlineMode LF LF
universalNewlineMode = NewlineMode CRLF nativeNewline
nativeNewlineMode = NewlineMode nativeNewline nativeNewline

hSetNewlineMode :: Handle -> NewlineMode -> IO ()
hSetNewlineMode h (NewlineMode input output) = set InputCrLf input >> set OutputCrLf output
  where
    set setting newline = onHandle "hSetNewlineMode" (primConfigure setting (fromEnum (newline == CRLF))) h
