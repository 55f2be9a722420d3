-- | Ways round the guarantees of 'ST'.
module Control.Monad.ST.Unsafe (unsafeInterleaveST, unsafeDupableInterleaveST, unsafeIOToST, unsafeSTToIO) where

import Hfl.Base.ST
import System.IO.Unsafe (unsafeInterleaveIO)

unsafeInterleaveST, unsafeDupableInterleaveST :: ST s a -> ST s a
unsafeInterleaveST (ST action) = ST (unsafeInterleaveIO action)
unsafeDupableInterleaveST = unsafeInterleaveST

unsafeIOToST :: IO a -> ST s a
unsafeIOToST action = ST action

unsafeSTToIO :: ST s a -> IO a
unsafeSTToIO (ST action) = action
