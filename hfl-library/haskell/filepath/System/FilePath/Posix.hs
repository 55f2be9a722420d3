-- | The parts of a POSIX path. Nothing here looks at a file.
module System.FilePath.Posix (FilePath, module System.FilePath.Posix) where

import Data.List (dropWhileEnd, isSuffixOf, stripPrefix)
import Data.List.Split (splitWhen)
import Data.Maybe (fromMaybe)
import System.Environment (getEnv)

infixr 7 <.>, -<.>
infixr 5 </>

pathSeparator, searchPathSeparator, extSeparator :: Char
pathSeparator = '/'
searchPathSeparator = ':'
extSeparator = '.'

pathSeparators :: [Char]
pathSeparators = [pathSeparator]

isPathSeparator, isSearchPathSeparator, isExtSeparator :: Char -> Bool
isPathSeparator = (== pathSeparator)
isSearchPathSeparator = (== searchPathSeparator)
isExtSeparator = (== extSeparator)

splitSearchPath :: String -> [FilePath]
splitSearchPath = map (\path -> if null path then "." else path) . splitWhen isSearchPathSeparator

getSearchPath :: IO [FilePath]
getSearchPath = splitSearchPath <$> getEnv "PATH"

splitExtension, splitExtensions, splitFileName, splitDrive :: FilePath -> (String, String)
splitExtension path = case break (`elem` "./") (reverse path) of
  (extension, '.' : rest) -> (reverse rest, '.' : reverse extension)
  _ -> (path, "")
splitExtensions path = splitAt (length path - length extensions) path
  where
    extensions = dropWhile (/= '.') (takeFileName path)
splitFileName path = (dropFileName path, takeFileName path)
splitDrive = span isPathSeparator

takeExtension, takeExtensions, takeFileName, takeBaseName, takeDirectory, takeDrive :: FilePath -> String
takeExtension = snd . splitExtension
takeExtensions = snd . splitExtensions
takeFileName = reverse . takeWhile (/= '/') . reverse
takeBaseName = dropExtension . takeFileName
takeDirectory = dropTrailingPathSeparator . dropFileName
takeDrive = fst . splitDrive

dropExtension, dropExtensions, dropFileName, dropDrive :: FilePath -> FilePath
dropExtension = fst . splitExtension
dropExtensions = fst . splitExtensions
dropFileName path = if '/' `elem` path then dropWhileEnd (/= '/') path else "./"
dropDrive = snd . splitDrive

addExtension, (<.>), replaceExtension, (-<.>), replaceExtensions :: FilePath -> String -> FilePath
addExtension path "" = path
addExtension path extension = path ++ ['.' | take 1 extension /= "."] ++ extension
(<.>) = addExtension
replaceExtension = addExtension . dropExtension
(-<.>) = replaceExtension
replaceExtensions = addExtension . dropExtensions

isExtensionOf :: String -> FilePath -> Bool
isExtensionOf extension path = (if null extension then "." else "" <.> extension) `isSuffixOf` takeExtensions path

stripExtension :: String -> FilePath -> Maybe FilePath
stripExtension extension path = reverse <$> stripPrefix (reverse ("" <.> extension)) (reverse path)

replaceFileName, replaceBaseName, replaceDirectory, combine, (</>), joinDrive :: FilePath -> String -> FilePath
replaceFileName path name = dropWhileEnd (/= '/') path </> name
replaceBaseName path name = dropWhileEnd (/= '/') path `joinDrive` (name <.> takeExtension path)
replaceDirectory path folder = folder `joinDrive` takeFileName path
combine folder path = if isAbsolute path then path else joinDrive folder path
(</>) = combine
joinDrive folder path = if null folder || null path then folder ++ path else addTrailingPathSeparator folder ++ path

hasExtension, hasTrailingPathSeparator, hasDrive, isDrive, isAbsolute, isRelative, isValid :: FilePath -> Bool
hasExtension = elem '.' . takeFileName
hasTrailingPathSeparator = isSuffixOf "/"
hasDrive path = take 1 path == "/"
isDrive path = hasDrive path && null (dropDrive path)
isAbsolute = hasDrive
isRelative = not . isAbsolute
isValid path = path == makeValid path

addTrailingPathSeparator, dropTrailingPathSeparator, makeValid, normalise :: FilePath -> FilePath
addTrailingPathSeparator path = if hasTrailingPathSeparator path then path else path ++ "/"
dropTrailingPathSeparator path = if isDrive path then path else dropWhileEnd isPathSeparator path
makeValid path = if null path then "_" else map (\c -> if c == '\0' then '_' else c) path
normalise path = (if namesFolder then addTrailingPathSeparator else id) (if null tidy then "." else tidy)
  where
    tidy = joinPath (take 1 (takeDrive path) : filter (/= ".") (splitDirectories (dropDrive path)))
    namesFolder = any (`isSuffixOf` path) ["/", "/."]

splitPath, splitDirectories :: FilePath -> [FilePath]
splitPath "" = []
splitPath path = (name ++ separators) : splitPath rest
  where
    (name, after) = break isPathSeparator path
    (separators, rest) = span isPathSeparator after
splitDirectories = map dropTrailingPathSeparator . splitPath

joinPath :: [FilePath] -> FilePath
joinPath = foldr combine ""

equalFilePath :: FilePath -> FilePath -> Bool
equalFilePath a b = dropTrailingPathSeparator (normalise a) == dropTrailingPathSeparator (normalise b)

makeRelative :: FilePath -> FilePath -> FilePath
makeRelative root path
  | equalFilePath root path = "."
  | takeDrive root /= takeDrive path = path
  | otherwise = fromMaybe path (below (splitDirectories (dropDrive root)) (dropDrive path))
  where
    below [] rest = Just rest
    below (folder : folders) rest = case break isPathSeparator rest of
      (name, after) -> if equalFilePath folder name then below folders (dropDrive after) else Nothing
