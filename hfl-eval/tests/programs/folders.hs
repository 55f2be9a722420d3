import Control.Exception
import Control.Monad
import Data.List (sort)
import System.Directory
import System.FilePath
import System.FilePath.Posix qualified as Posix
import System.IO
import System.IO.Error

attempt :: Show a => IO a -> IO ()
attempt action = try action >>= putStrLn . either (\e -> show (ioeGetErrorType e, ioeGetFileName e)) show

main :: IO ()
main = do
  createDirectoryIfMissing True ("a" </> "b" </> "c")
  writeFile "a/b/one.txt" "one"
  copyFile "a/b/one.txt" "a/two.txt"
  mapM (fmap sort . getDirectoryContents) ["a", "a/b/"] >>= print
  forM ["a", "a/two.txt", "a/three", ""] (\p -> mapM ($ p) [doesPathExist, doesFileExist, doesDirectoryExist]) >>= print
  mapM_ attempt [createDirectory "a", createDirectory "x/y", removeDirectory "a", removeFile "a", removeFile "none", setCurrentDirectory "none"]
  attempt (listDirectory "a/two.txt")
  renameDirectory "a/b" "b"
  withCurrentDirectory "b" (renameFile "one.txt" "c/1" >> readFile' "c/1") >>= putStrLn
  (,) <$> getFileSize "b/c/1" <*> findFile ["a", "b/c"] "1" >>= print
  (canonicalizePath "b/c/../c/new" >>= makeRelativeToCurrentDirectory) >>= putStrLn
  mapM_ removeDirectoryRecursive ["a", "b"]
  mapM doesPathExist ["a", "b/c"] >>= print
  temporary <- getTemporaryDirectory
  bracket (openTempFile temporary "t.txt") (\(path, h) -> hClose h >> removeFile path) (doesFileExist . fst) >>= print

  -- Every short path, summed up for each function.
  let paths = concatMap (`replicateM` "a./") [0 .. 5]
      short = take 121 paths
      digest :: Show a => String -> [a] -> IO ()
      digest name results = putStrLn (name ++ " " ++ show (foldl (\h c -> (h * 31 + fromEnum c) `mod` 1000003) 0 (show results)))
  forM_ (zip [1 ..] [takeDirectory, takeBaseName, normalise, dropTrailingPathSeparator, addTrailingPathSeparator, Posix.makeValid]) $ \(n, f) -> digest ("path " ++ show n) (map f paths)
  forM_ (zip [1 ..] [splitExtension, splitExtensions, splitFileName, splitDrive]) $ \(n, f) -> digest ("pair " ++ show n) (map f paths)
  forM_ (zip [1 ..] [hasExtension, isDrive, isValid, isAbsolute]) $ \(n, f) -> digest ("test " ++ show n) (map f paths)
  digest "parts" [(splitPath p, splitDirectories p) | p <- paths]
  forM_ (zip [1 ..] [(</>), (<.>), (-<.>), replaceExtensions, replaceFileName, replaceBaseName, replaceDirectory, joinDrive, makeRelative]) $ \(n, f) -> digest ("join " ++ show n) (f <$> short <*> short)
  forM_ (zip [1 ..] [equalFilePath, isExtensionOf]) $ \(n, f) -> digest ("compare " ++ show n) (f <$> short <*> short)
  digest "strip" (stripExtension <$> short <*> short)
