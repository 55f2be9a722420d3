-- | Mutable state behind a pure interface.
module Control.Monad.ST (ST, RealWorld, runST, fixST, stToIO) where

import Control.Monad.Fix (mfix)
import Control.Monad.ST.Unsafe (unsafeSTToIO)
import Hfl.Base.Prim (unsafePerformIO)
import Hfl.Base.ST

runST :: (forall s. ST s a) -> a
runST action = unsafePerformIO (unsafeSTToIO action)

fixST :: (a -> ST s a) -> ST s a
fixST = mfix

stToIO :: ST RealWorld a -> IO a
stToIO (ST action) = action
