-- | State threads.
module GHC.ST (ST, runST, unsafeInterleaveST, unsafeDupableInterleaveST) where

import Control.Monad.ST
import Control.Monad.ST.Unsafe
