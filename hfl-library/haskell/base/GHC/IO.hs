-- | Actions, and the ways round them.
module GHC.IO (module Exported) where

import Control.Exception as Exported (MaskingState (..), bracket, catch, evaluate, finally, getMaskingState, interruptible, mask, mask_, onException, throwIO, uninterruptibleMask, uninterruptibleMask_)
import Control.Monad.ST as Exported (stToIO)
import Control.Monad.ST.Unsafe as Exported (unsafeIOToST, unsafeSTToIO)
import Prelude as Exported (FilePath, IO)
import System.IO.Unsafe as Exported (unsafeDupablePerformIO, unsafeInterleaveIO, unsafePerformIO)
