{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Reports each test of a program to hfl, with the coverage counters that it moved.
--
-- Orders and events are files of 32-bit words. @src/protocol.rs@ is their other end.
module HflDriver (Path, Verdict (..), runner, isWanted, numbered, started, ended, watch) where

import Control.Concurrent.MVar
import Control.Exception
import Control.Monad
import Data.IORef
import Data.List (intercalate, isInfixOf, unfoldr)
import Foreign hiding (void)
import Foreign.C.String
import GHC.Clock (getMonotonicTimeNSec)
import GHC.Exts (Int (..), Ptr (..), isTrue#, plusAddr#, readIntOffAddr#, (*#), (+#), (==#))
import GHC.IO (IO (..))
import System.Environment
import System.IO
import System.IO.Unsafe (unsafePerformIO)

-- | A test's groups, outermost first, and its own name.
type Path = [String]

data Verdict
  = Passed
  | Skipped String
  | Failed String
  | -- | A remark, the expected value and the actual one.
    Differed String String String
  | -- | It failed, and @main@ was told so, which may be what @main@ wants.
    Refuted String

data Driver = Driver
  { events :: Handle
  , prefix :: String
  , selects :: String -> Bool
  , -- | The counters of each module, and how many there are. Empty if coverage is not wanted.
    counters :: [(Ptr Word64, Int)]
  , isRunning :: IORef Bool
  , -- | Held while a test runs, so that the counters are that test's alone.
    turn :: MVar ()
  , startTime :: IORef Word64
  , unnamed :: IORef Int
  }

-- | 'Nothing' in a program that a test has started.
{-# NOINLINE driver #-}
driver :: Maybe Driver
driver = unsafePerformIO $ do
  folder <- lookupEnv "HFL_RUN"
  unsetEnv "HFL_RUN"
  traverse open folder

open :: FilePath -> IO Driver
open folder = do
  covers : isOnly : rest <- readWords (folder ++ "/orders")
  title : matching : names <- return (unfoldr nextText rest)
  let wanted name = matching `isInfixOf` name && (name `elem` names) == (isOnly == 1)
  out <- openBinaryFile (folder ++ "/events") WriteMode
  modules <- if covers == 1 then modulesFrom =<< rootModule else return []
  put out (0 : length modules : concatMap fst modules)
  Driver out title wanted (map snd modules) <$> newIORef False <*> newMVar () <*> newIORef 0 <*> newIORef 0
  where
    nextText :: [Int] -> Maybe (String, [Int])
    nextText [] = Nothing
    nextText (size : rest) = Just (map toEnum (take size rest), drop size rest)

-- | Chooses between a framework's own runner and one that reports. A runner that a test calls is
-- part of that test.
runner :: IO a -> IO a -> IO a
runner plain reporting = case driver of
  Nothing -> plain
  Just it -> do
    isNested <- atomicModifyIORef (isRunning it) (\was -> (True, was))
    -- The last event has the counters of a test that an interrupt cut short.
    if isNested then plain else reporting `finally` (writeIORef (isRunning it) False >> tell it [3])

isWanted :: Path -> Bool
isWanted path = all (\it -> selects it (nameOf it path)) driver

-- | A name for the next test that has none.
numbered :: IO Path
numbered = do
  count <- traverse (\it -> atomicModifyIORef (unnamed it) (\n -> (n + 1, n + 1))) driver
  return ["test " ++ foldMap show count]

started :: Path -> IO ()
started path = forM_ driver $ \it -> do
  tell it (1 : text (nameOf it path))
  writeIORef (startTime it) =<< getMonotonicTimeNSec

ended :: Path -> Verdict -> IO ()
ended path verdict = forM_ driver $ \it -> do
  texts <- mapM legible (take 3 (details ++ repeat ""))
  nanoseconds <- liftM2 (-) getMonotonicTimeNSec (readIORef (startTime it))
  let microseconds = fromIntegral (min 2000000000 (nanoseconds `div` 1000))
  tell it ([2] ++ text (nameOf it path) ++ [kind, microseconds] ++ concatMap text texts)
  where
    (kind, details) = case verdict of
      Passed -> (0, [])
      Skipped reason -> (1, [reason])
      Failed reason -> (2, [reason])
      Differed remark expected actual -> (3, [remark, expected, actual])
      Refuted reason -> (4, [reason])

-- | Runs one test while no other does, and reports its result or its exception.
watch :: Path -> (Either SomeException a -> Verdict) -> IO a -> IO a
watch path judge test = maybe id (\it -> withMVar (turn it) . const) driver $ do
  started path
  result <- try (test >>= \value -> value <$ evaluate (judge (Right value)))
  ended path (judge result)
  either throwIO return result

nameOf :: Driver -> Path -> String
nameOf it path = prefix it ++ intercalate "/" (filter (not . null) path)

-- | As much of the start of a text as can be evaluated.
legible :: String -> IO String
legible = go (10000 :: Int)
  where
    go 0 _ = return "\8230"
    go room rest = do
      next <- try (evaluate (case rest of c : _ -> c `seq` rest; [] -> []))
      case next of
        Right (c : more) -> (c :) <$> go (room - 1) more
        Right [] -> return ""
        Left (SomeException _) -> return "\8230"

text :: String -> [Int]
text characters = length characters : map fromEnum characters

readWords :: FilePath -> IO [Int]
readWords path = withBinaryFile path ReadMode $ \input -> do
  bytes <- fromIntegral <$> hFileSize input
  allocaBytes bytes $ \buffer -> do
    _ <- hGetBuf input buffer bytes
    map fromIntegral <$> peekArray (bytes `div` 4) (buffer :: Ptr Word32)

put :: Handle -> [Int] -> IO ()
put out numbers = withArrayLen (map fromIntegral numbers :: [Word32]) $ \size buffer ->
  hPutBuf out buffer (4 * size)

-- | Writes an event, and the counters that have moved since the last one.
tell :: Driver -> [Int] -> IO ()
tell it event = uninterruptibleMask_ $ do
  let firsts = scanl (+) 0 (map snd (counters it))
  moved <- concat <$> zipWithM takeMoved firsts (counters it)
  put (events it) (event ++ length moved : moved)
  hFlush (events it)

-- | Numbers a module's counters from @first@, and clears and gives those that are not zero.
takeMoved :: Int -> (Ptr Word64, Int) -> IO [Int]
takeMoved first (array, size) = go 0 []
  where
    go :: Int -> [Int] -> IO [Int]
    go from found = do
      at <- nextMoved array from size
      if at == size
        then return found
        else pokeElemOff array at 0 >> go (at + 1) (first + at : found)

-- | This loop meets every counter after every test, and is compiled without optimisation.
nextMoved :: Ptr Word64 -> Int -> Int -> IO Int
nextMoved (Ptr array) (I# from) (I# size) = IO (go from)
  where
    go at state
      | isTrue# (at ==# size) = (# state, I# at #)
      | otherwise = case readIntOffAddr# (plusAddr# array (at *# 8#)) 0# state of
          (# later, 0# #) -> go (at +# 1#) later
          (# later, _ #) -> (# later, I# at #)

foreign import ccall unsafe "hs_hpc_rootModule" rootModule :: IO (Ptr ())

-- | Walks the runtime's list of @HpcModuleInfo@, which @rts/Hpc.h@ lays out. Gives each module's
-- name, hash and size as words, and its counters.
modulesFrom :: Ptr () -> IO [([Int], (Ptr Word64, Int))]
modulesFrom info
  | info == nullPtr = return []
  | otherwise = do
      name <- peekCString =<< peekByteOff info 0
      [size, hash] <- map fromIntegral <$> peekArray 2 (info `plusPtr` pointer :: Ptr Word32)
      array <- peekByteOff info (pointer + 8)
      rest <- modulesFrom =<< peekByteOff info (3 * pointer + 8)
      return ((text name ++ [hash, size], (array, size)) : rest)
  where
    pointer = sizeOf info
