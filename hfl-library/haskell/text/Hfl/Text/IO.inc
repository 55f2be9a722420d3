-- Reading and writing text. The including module imports Text, pack and unpack.

import Control.Monad ((<$!>))
import Prelude hiding
  ( appendFile, getContents, getLine, interact, putStr, putStrLn, readFile, writeFile
  )
import System.IO (Handle)
import System.IO qualified as IO

readFile :: FilePath -> IO Text
readFile path = pack <$!> IO.readFile path

writeFile, appendFile :: FilePath -> Text -> IO ()
writeFile path = IO.writeFile path . unpack
appendFile path = IO.appendFile path . unpack

hGetContents, hGetLine :: Handle -> IO Text
hGetContents handle = pack <$!> IO.hGetContents handle
hGetLine handle = pack <$!> IO.hGetLine handle

hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr handle = IO.hPutStr handle . unpack
hPutStrLn handle = IO.hPutStrLn handle . unpack

getContents, getLine :: IO Text
getContents = hGetContents IO.stdin
getLine = hGetLine IO.stdin

putStr, putStrLn :: Text -> IO ()
putStr = hPutStr IO.stdout
putStrLn = hPutStrLn IO.stdout

interact :: (Text -> Text) -> IO ()
interact f = getContents >>= putStr . f
