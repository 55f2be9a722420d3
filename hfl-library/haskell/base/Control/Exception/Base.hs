-- | Most of "Control.Exception".
module Control.Exception.Base (module Exported) where

import Control.Exception as Exported hiding (Handler (..), allowInterrupt, catches, interruptible)
