-- | Bits, integers of fixed widths, and pointers.
module Foreign (module Exported) where

import Data.Bits as Exported
import Data.Int as Exported
import Data.Word as Exported
import Foreign.ForeignPtr as Exported
import Foreign.Marshal as Exported
import Foreign.Ptr as Exported
import Foreign.Storable as Exported
