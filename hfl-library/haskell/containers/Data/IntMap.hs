-- | The default map with 'Int' keys is the lazy one.
module Data.IntMap (module Data.IntMap.Lazy) where

import Data.IntMap.Lazy
