-- | Running actions out of turn.
module System.IO.Unsafe (unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO, unsafeFixIO) where

import Hfl.Base.Host (noteEffect)
import Hfl.Base.Prim (unsafeInterleaveIO)
import qualified Hfl.Base.Prim as Prim
import System.IO (fixIO)

-- | This is how a program makes a global variable, which its tests then share.
unsafePerformIO, unsafeDupablePerformIO :: IO a -> a
unsafePerformIO action = Prim.unsafePerformIO (noteEffect >> action)
unsafeDupablePerformIO = unsafePerformIO

unsafeFixIO :: (a -> IO a) -> IO a
unsafeFixIO = fixIO
