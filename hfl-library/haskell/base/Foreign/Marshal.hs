-- | Allocating and filling memory.
module Foreign.Marshal (module Exported) where

import Foreign.Marshal.Alloc as Exported
import Foreign.Marshal.Array as Exported
import Foreign.Marshal.Utils as Exported
