-- | The default State monad is the lazy one.
module Control.Monad.State (module Control.Monad.State.Lazy) where

import Control.Monad.State.Lazy
