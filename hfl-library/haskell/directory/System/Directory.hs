-- | Files and folders. In the sandbox, every change stays in memory.
module System.Directory
  ( doesPathExist, doesFileExist, doesDirectoryExist, pathIsSymbolicLink, listDirectory, getDirectoryContents, getFileSize
  , createDirectory, createDirectoryIfMissing, removeFile, removeDirectory, removeDirectoryRecursive, removePathForcibly
  , renameFile, renameDirectory, renamePath, copyFile, getCurrentDirectory, setCurrentDirectory, withCurrentDirectory
  , canonicalizePath, makeAbsolute, makeRelativeToCurrentDirectory, findFile, findFiles
  , getTemporaryDirectory, getHomeDirectory, exeExtension
  ) where

import Control.Exception (bracket)
import Control.Monad
import Data.Maybe (fromMaybe, listToMaybe)
import Hfl.Base.Handle (forceString, onPath)
import Hfl.Base.IOError
import System.Environment (lookupEnv)
import System.FilePath
import System.IO

-- | The host knows these by their places.
data Kind = Missing | File | Folder | Link
  deriving (Eq, Enum)

foreign import prim "hostKind" primKind :: FilePath -> IO Int
foreign import prim "hostRealPath" primRealPath :: FilePath -> IO (Maybe FilePath)
foreign import prim "hostList" primList :: FilePath -> IO (Maybe [FilePath])
foreign import prim "hostChangeFolder" primChangeFolder :: FilePath -> IO (Maybe ())
foreign import prim "hostMakeFolder" primMakeFolder :: FilePath -> IO (Maybe ())
foreign import prim "hostRemoveFolder" primRemoveFolder :: FilePath -> IO (Maybe ())
foreign import prim "hostRemoveFile" primRemoveFile :: FilePath -> IO (Maybe ())
foreign import prim "hostRename" primRename :: FilePath -> FilePath -> IO (Maybe ())

-- | What a path names, and what it leads to once links are followed.
entryKind, targetKind :: FilePath -> IO Kind
entryKind path = forceString path >> toEnum <$> primKind path
targetKind path = entryKind path >>= \kind -> case kind of
  Link -> primRealPath path >>= maybe (return Missing) entryKind
  _ -> return kind

doesPathExist, doesFileExist, doesDirectoryExist, pathIsSymbolicLink :: FilePath -> IO Bool
doesPathExist path = (/= Missing) <$> targetKind path
doesFileExist path = (== File) <$> targetKind path
doesDirectoryExist path = (== Folder) <$> targetKind path
pathIsSymbolicLink path = entryKind path >>= \kind -> case kind of
  Missing -> False <$ onPath "pathIsSymbolicLink:getSymbolicLinkStatus" primRealPath path
  _ -> return (kind == Link)

listDirectory, getDirectoryContents :: FilePath -> IO [FilePath]
listDirectory = onPath "getDirectoryContents:openDirStream" primList
getDirectoryContents path = ([".", ".."] ++) <$> listDirectory path

getFileSize :: FilePath -> IO Integer
getFileSize path = withBinaryFile path ReadMode hFileSize

createDirectory, removeFile, removeDirectory, removeDirectoryRecursive, removePathForcibly, setCurrentDirectory :: FilePath -> IO ()
createDirectory = onPath "createDirectory" primMakeFolder
removeFile = onPath "removeLink" primRemoveFile
removeDirectory = onPath "removeDirectory" primRemoveFolder
removeDirectoryRecursive path = do
  kind <- entryKind path
  when (kind == Link) (refuse "removeDirectoryRecursive" "is a directory symlink" path)
  listDirectory path >>= mapM_ (removePathForcibly . (path </>))
  removeDirectory path
removePathForcibly path = entryKind path >>= \kind -> case kind of
  Missing -> return ()
  Folder -> removeDirectoryRecursive path
  _ -> removeFile path
setCurrentDirectory = onPath "changeWorkingDirectory" primChangeFolder

refuse :: String -> String -> FilePath -> IO a
refuse function problem path = ioError (IOError Nothing InappropriateType function problem (Just path))

createDirectoryIfMissing :: Bool -> FilePath -> IO ()
createDirectoryIfMissing withParents path = forM_ (if withParents then scanl1 (</>) (splitDirectories path) else [path]) $ \folder -> do
  exists <- doesDirectoryExist folder
  unless exists (createDirectory folder)

renamePath, renameFile, renameDirectory, copyFile :: FilePath -> FilePath -> IO ()
renamePath from to = forceString to >> onPath "renamePath:rename" (`primRename` to) from
renameFile from to = entryKind from >>= \kind -> if kind == Folder then refuse "renameFile" "is a directory" from else renamePath from to
renameDirectory from to = entryKind from >>= \kind -> if kind == File then refuse "renameDirectory" "not a directory" from else renamePath from to
copyFile from to = withBinaryFile from ReadMode hGetContents' >>= \bytes -> withBinaryFile to WriteMode (`hPutStr` bytes)

getCurrentDirectory, getTemporaryDirectory, getHomeDirectory :: IO FilePath
getCurrentDirectory = onPath "getCurrentDirectory" primRealPath "."
getTemporaryDirectory = fromMaybe "/tmp" <$> lookupEnv "TMPDIR"
getHomeDirectory = lookupEnv "HOME" >>= maybe getTemporaryDirectory return

withCurrentDirectory :: FilePath -> IO a -> IO a
withCurrentDirectory folder action = bracket getCurrentDirectory setCurrentDirectory (\_ -> setCurrentDirectory folder >> action)

makeAbsolute, canonicalizePath, makeRelativeToCurrentDirectory :: FilePath -> IO FilePath
makeAbsolute path = asWritten . normalise . (</> path) <$> getCurrentDirectory
  where
    asWritten = if hasTrailingPathSeparator path then id else dropTrailingPathSeparator
canonicalizePath path = makeAbsolute path >>= real . dropTrailingPathSeparator
  where
    real whole = forceString whole >> primRealPath whole >>= maybe (missing whole) return
    missing whole = if isDrive whole then return whole else (</> takeFileName whole) <$> real (takeDirectory whole)
makeRelativeToCurrentDirectory path = (`makeRelative` path) <$> getCurrentDirectory

findFiles :: [FilePath] -> String -> IO [FilePath]
findFiles folders name = filterM doesFileExist (if isAbsolute name then [name] else map (</> name) folders)

findFile :: [FilePath] -> String -> IO (Maybe FilePath)
findFile folders name = listToMaybe <$> findFiles folders name

exeExtension :: String
exeExtension = ""
