-- | The default map is the lazy one.
module Data.Map (module Data.Map.Lazy) where

import Data.Map.Lazy
