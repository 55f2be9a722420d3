{-# LANGUAGE NoImplicitPrelude #-}

-- | Reading and writing text through the host.
module Hfl.Base.Handle
  ( IOMode (..), stdin, stdout, stderr, openFile, withFile, hClose, hFlush, hIsEOF, hLookAhead
  , hGetChar, hGetLine, hGetContents, hPutChar, hPutStr, hPutStrLn, hPrint
  , putChar, putStr, putStrLn, print, getChar, getLine, getContents, interact
  , readFile, writeFile, appendFile, readIO, readLn
  , onHandle, onPath, forceString
  ) where

import Hfl.Base.Core
import Hfl.Base.Enum
import Hfl.Base.Exception
import Hfl.Base.Foldable
import Hfl.Base.IOError
import Hfl.Base.Ix
import Hfl.Base.Mask
import Hfl.Base.Monad
import Hfl.Base.Ord
import Hfl.Base.Read
import Hfl.Base.Show

data IOMode = ReadMode | WriteMode | AppendMode | ReadWriteMode
  deriving (Eq, Ord, Enum, Ix, Show, Read)

-- A host operation that fails gives Nothing or False, and leaves its reason for 'primLastError'.
foreign import prim "hostLastError" primLastError :: IO (Int, String)
foreign import prim "hostOpen" primOpen :: String -> Int -> IO (Maybe Int)
foreign import prim "hostClose" primClose :: Int -> IO (Maybe ())
foreign import prim "hostFlush" primFlush :: Int -> IO (Maybe ())
foreign import prim "hostIsEof" primIsEof :: Int -> IO (Maybe Bool)
foreign import prim "hostPeekChar" primPeekChar :: Int -> IO (Maybe Char)
foreign import prim "hostGetChar" primGetChar :: Int -> IO (Maybe Char)
foreign import prim "hostGetLine" primGetLine :: Int -> IO (Maybe String)
foreign import prim "hostSemiClose" primSemiClose :: Int -> IO (Maybe ())
foreign import prim "hostGetChunk" primGetChunk :: Int -> IO (Maybe String)
foreign import prim "hostPutChar" primPutChar :: Int -> Char -> IO Bool

-- | Throws the host's last error, as a failure of the named function.
hostError :: String -> Maybe Handle -> FilePath -> IO a
hostError function handle path = do
  (kind, description) <- primLastError
  ioError (IOError handle (primConAt EOF kind) function description (Just path))

handleError :: String -> Handle -> IO a
handleError function handle@(Handle _ name) = hostError function (Just handle) name

-- | Runs a host operation on a handle, for the named function.
onHandle :: String -> (Int -> IO (Maybe a)) -> Handle -> IO a
onHandle function operation handle@(Handle number _) = operation number >>= maybe (handleError function handle) return

-- | Runs a host operation on a path, for the named function.
onPath :: String -> (FilePath -> IO (Maybe a)) -> FilePath -> IO a
onPath function operation path = forceString path >> operation path >>= maybe (hostError function Nothing path) return

-- | Natives read only strings that are wholly evaluated.
forceString :: String -> IO ()
forceString text = evaluate (foldr seq () text)

stdin :: Handle
stdin = Handle 0 "<stdin>"

stdout :: Handle
stdout = Handle 1 "<stdout>"

stderr :: Handle
stderr = Handle 2 "<stderr>"

openFile :: FilePath -> IOMode -> IO Handle
openFile path mode = fmap (\number -> Handle number path) (onPath "openFile" (\name -> primOpen name (fromEnum mode)) path)

withFile :: FilePath -> IOMode -> (Handle -> IO a) -> IO a
withFile path mode use = bracket (openFile path mode) hClose use

hClose :: Handle -> IO ()
hClose handle = onHandle "hClose" primClose handle

hFlush :: Handle -> IO ()
hFlush handle = onHandle "hFlush" primFlush handle

hIsEOF :: Handle -> IO Bool
hIsEOF handle = onHandle "hIsEOF" primIsEof handle

hLookAhead :: Handle -> IO Char
hLookAhead handle = onHandle "hLookAhead" primPeekChar handle

hGetChar :: Handle -> IO Char
hGetChar handle = onHandle "hGetChar" primGetChar handle

hGetLine :: Handle -> IO String
hGetLine handle = onHandle "hGetLine" primGetLine handle

hGetContents :: Handle -> IO String
hGetContents handle = onHandle "hGetContents" primSemiClose handle >> remainder handle

remainder :: Handle -> IO String
remainder handle = unsafeInterleaveIO $ do
  chunk <- onHandle "hGetContents" primGetChunk handle
  if null chunk then return [] else fmap (chunk ++) (remainder handle)

hPutChar :: Handle -> Char -> IO ()
hPutChar handle@(Handle number _) c = primPutChar number c >>= \written -> unless written (handleError "hPutChar" handle)

-- Each character is written as it is worked out, so a crash or a loop leaves the text before it.
hPutStr :: Handle -> String -> IO ()
hPutStr handle@(Handle number _) text = IO (\w -> go text w)
  where
    go [] _ = Done ()
    go (c : rest) w = case unIO (primPutChar number c) w of
      Done True -> go rest w
      Done False -> unIO (handleError "hPutStr" handle) w

hPutStrLn :: Handle -> String -> IO ()
hPutStrLn handle text = hPutStr handle text >> hPutStr handle "\n"

hPrint :: Show a => Handle -> a -> IO ()
hPrint handle x = hPutStrLn handle (show x)

putChar :: Char -> IO ()
putChar c = hPutChar stdout c

putStr :: String -> IO ()
putStr text = hPutStr stdout text

putStrLn :: String -> IO ()
putStrLn text = hPutStrLn stdout text

print :: Show a => a -> IO ()
print x = putStrLn (show x)

getChar :: IO Char
getChar = hGetChar stdin

getLine :: IO String
getLine = hGetLine stdin

getContents :: IO String
getContents = hGetContents stdin

interact :: (String -> String) -> IO ()
interact respond = getContents >>= \input -> putStr (respond input)

readFile :: FilePath -> IO String
readFile path = openFile path ReadMode >>= hGetContents

writeFile :: FilePath -> String -> IO ()
writeFile path text = withFile path WriteMode (\handle -> hPutStr handle text)

appendFile :: FilePath -> String -> IO ()
appendFile path text = withFile path AppendMode (\handle -> hPutStr handle text)

readIO :: Read a => String -> IO a
readIO text = case [x | (x, rest) <- reads text, ("", "") <- lex rest] of
  [x] -> return x
  [] -> fail "Prelude.readIO: no parse"
  _ -> fail "Prelude.readIO: ambiguous parse"

readLn :: Read a => IO a
readLn = getLine >>= readIO
