-- | Tests that compare a result with a file.
module Test.Tasty.Golden
  ( goldenVsFile, goldenVsString, goldenVsFileDiff, goldenVsStringDiff, writeBinaryFile, findByExtension, createDirectoriesAndWriteFile
  ) where

import Control.Monad (forM)
import Data.ByteString.Lazy.Char8 qualified as Lazy
import Data.Text.Encoding.Error (lenientDecode)
import Data.Text.Lazy.Encoding (decodeUtf8With)
import Hfl.Tasty
import Hfl.Test
import System.Directory (createDirectoryIfMissing, doesDirectoryExist, doesFileExist, listDirectory)
import System.FilePath (takeDirectory, takeExtension)

-- | tasty-golden would write a missing file and pass. hfl's writes do not last, so that checks nothing.
goldenVsString :: TestName -> FilePath -> IO Lazy.ByteString -> TestTree
goldenVsString name golden produce = leaf name $ \_ _ -> do
  actual <- produce
  exists <- doesFileExist golden
  if exists then against actual <$> Lazy.readFile golden else return $! Lazy.length actual `seq` skipped (golden ++ " does not exist")
  where
    against actual expected
      | actual == expected = passed
      | otherwise = compared ("The output differs from " ++ golden) (readable expected) (readable actual)
    readable = decodeUtf8With lenientDecode

goldenVsFile :: TestName -> FilePath -> FilePath -> IO () -> TestTree
goldenVsFile name golden output write = goldenVsString name golden (write >> Lazy.readFile output)

goldenVsStringDiff :: TestName -> (FilePath -> FilePath -> [String]) -> FilePath -> IO Lazy.ByteString -> TestTree
goldenVsStringDiff name command golden = byCommand name (command golden golden) . goldenVsString name golden

goldenVsFileDiff :: TestName -> (FilePath -> FilePath -> [String]) -> FilePath -> FilePath -> IO () -> TestTree
goldenVsFileDiff name command golden output = byCommand name (command golden output) . goldenVsFile name golden output

-- | hfl starts no program, so it stands in only for those that compare bytes.
byCommand :: TestName -> [String] -> TestTree -> TestTree
byCommand name command exact
  | all (`elem` plain) (take 1 command ++ filter ((== "-") . take 1) command) = exact
  | otherwise = leaf name (\_ _ -> return (skipped ("hfl does not run `" ++ unwords command ++ "`")))
  where
    plain = words "diff cmp git -u -c -a -q --unified --text --no-index --exit-code --color --color=always"

writeBinaryFile :: FilePath -> String -> IO ()
writeBinaryFile path = Lazy.writeFile path . Lazy.pack

createDirectoriesAndWriteFile :: FilePath -> Lazy.ByteString -> IO ()
createDirectoriesAndWriteFile path bytes = createDirectoryIfMissing True (takeDirectory path) >> Lazy.writeFile path bytes

findByExtension :: [FilePath] -> FilePath -> IO [FilePath]
findByExtension extensions folder = do
  paths <- map ((folder ++ "/") ++) <$> listDirectory folder
  fmap concat $ forM paths $ \path -> do
    isFolder <- doesDirectoryExist path
    if isFolder then findByExtension extensions path else return [path | takeExtension path `elem` extensions]
