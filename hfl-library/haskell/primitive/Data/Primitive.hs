-- | Arrays and variables for any primitive monad.
module Data.Primitive (module Exported) where

import Data.Primitive.Array as Exported
import Data.Primitive.MutVar as Exported
