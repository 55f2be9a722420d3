-- | The host operations that the Prelude does not need. One that fails gives Nothing.
module Hfl.Base.Host (module Hfl.Base.Host) where

-- | What a handle remembers for the program. The host knows these by their places.
data Setting = Buffering | Echo | Encoding | InputCrLf | OutputCrLf

foreign import prim "hostSetting" primSetting :: Setting -> Int -> IO (Maybe Int)
foreign import prim "hostConfigure" primConfigure :: Setting -> Int -> Int -> IO (Maybe ())

-- | Whether a handle is readable, writable, seekable and a terminal.
foreign import prim "hostAbilities" primAbilities :: Int -> IO (Maybe (Bool, Bool, Bool, Bool))

-- | 0 for open, 1 for semi-closed, 2 for closed.
foreign import prim "hostOpenness" primOpenness :: Int -> IO Int

foreign import prim "hostSize" primSize :: Int -> IO (Maybe Integer)
foreign import prim "hostResize" primResize :: Integer -> Int -> IO (Maybe ())

-- | Takes the place of a 'System.IO.SeekMode' and an offset, and gives the new position.
foreign import prim "hostSeek" primSeek :: Int -> Integer -> Int -> IO (Maybe Integer)

-- | Opens a new file for reading and writing, unless the path is taken.
foreign import prim "hostCreate" primCreate :: FilePath -> IO (Maybe Int)

-- | Tells hfl of a change to state that may be global, so that it keeps the tests in order.
foreign import prim "hostNoteEffect" noteEffect :: IO ()

foreign import prim "hostProgramName" primProgramName :: IO String
foreign import prim "hostArguments" primArguments :: IO [String]
foreign import prim "hostEnvironment" primEnvironment :: IO [(String, String)]
