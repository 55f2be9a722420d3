-- | Monads that can capture their continuation.
module Control.Monad.Cont (module Exported) where

import Control.Monad as Exported
import Control.Monad.Cont.Class as Exported
import Control.Monad.Trans as Exported
import Control.Monad.Trans.Cont as Exported
  ( Cont, ContT (..), cont, evalCont, evalContT, mapCont, mapContT, runCont, withCont, withContT
  )
