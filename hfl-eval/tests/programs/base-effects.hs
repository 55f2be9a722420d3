import Control.Exception
import Control.Monad
import Data.IORef
import System.Environment
import System.Exit
import System.IO
import System.IO.Error
import System.IO.Unsafe

data Custom = Custom Int
  deriving (Show)

instance Exception Custom

attempt :: Show a => IO a -> IO ()
attempt action = (action >>= print) `catch` \(SomeException e) -> putStrLn ("! " ++ head (lines (show e)))

exceptions :: IO ()
exceptions = do
  attempt (try (evaluate (1 `div` 0)) :: IO (Either ArithException Int))
  attempt (try (throwIO (Custom 1)) :: IO (Either ErrorCall ()))
  attempt (throwIO ThreadKilled `catches` [Handler (\(Custom _) -> pure "custom"), Handler (\(SomeAsyncException e) -> pure (show e))])
  attempt (bracket (putStrLn "open") (\_ -> getMaskingState >>= print) (\_ -> getMaskingState >>= print >> fail "use") :: IO ())
  attempt ((pure 1 `onException` putStrLn "unseen") `finally` putStrLn "seen")
  attempt (evaluate (mapException (\DivideByZero -> Custom 2) (1 `mod` 0)))
  attempt (handleJust (guard . isUserError) (\_ -> pure "caught") (fail "x"))
  attempt (evaluate (assert False ()))
  attempt (exitWith (ExitFailure 3) :: IO ())
  attempt (exitWith (ExitFailure 0) :: IO ())
  attempt (readIO "x" :: IO Int)
  attempt (ioError (annotateIOError (mkIOError eofErrorType "a" Nothing Nothing) "b" (Just stdin) Nothing) :: IO ())
  attempt (take 3 <$> fixIO (pure . (1 :)))
  attempt (fixIO evaluate :: IO ())

references :: IO ()
references = do
  ref <- newIORef 1
  other <- newIORef 1
  later <- unsafeInterleaveIO (readIORef ref)
  modifyIORef other (const undefined)
  modifyIORef' ref (+ 1)
  old <- atomicModifyIORef' ref (\n -> (n * 10, n))
  print (old, later, ref == ref, ref == other)

environment :: IO ()
environment = do
  attempt (withArgs ["a", "b"] (withProgName "dir/name" ((,) <$> getProgName <*> getArgs)))
  attempt (getEnv "HFL_UNSET")
  attempt (setEnv "HFL_SET" "1" >> lookupEnv "HFL_SET")

files :: IO ()
files = do
  (path, h) <- openTempFile "." "effects.txt"
  let outcome action = attempt (modifyIOError (`ioeSetFileName` "file") action)
  hSetEncoding h utf8
  hPutStr h "λ one\r\ntwo"
  outcome (hFileSize h)
  hSeek h AbsoluteSeek 0
  outcome ((,,) <$> hLookAhead h <*> hGetChar h <*> hTell h)
  outcome (hGetLine h)
  outcome (hPutChar h 'T' >> hGetLine h)
  outcome (hGetLine h)
  outcome (readFile path)
  hClose h
  outcome (hIsEOF h)
  appendFile path "\nthree\n"
  outcome (withBinaryFile path ReadMode hGetContents')
  withFile path ReadMode $ \reader -> do
    hSetEncoding reader utf8 >> hSetNewlineMode reader universalNewlineMode
    outcome (hPutStr reader "x")
    outcome (sequence [hIsOpen reader, hIsReadable reader, hIsWritable reader, hIsSeekable reader])
    text <- hGetContents reader
    outcome (hGetChar reader)
    outcome (writeFile path "")
    print (lines text)
  outcome (withFile path ReadMode hGetContents >>= evaluate . length)
  withBinaryFile path WriteMode (`hPutStr` "ab\255")
  outcome (withFile path ReadMode (\reader -> hSetEncoding reader utf8 >> hGetContents reader >>= evaluate . length))
  attempt (hGetLine stdout)
  attempt (hSetBuffering stdout LineBuffering >> hGetBuffering stdout)

main :: IO ()
main = exceptions >> references >> environment >> files
