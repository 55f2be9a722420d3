-- | C's types and strings.
module Foreign.C (module Exported) where

import Foreign.C.String as Exported
import Foreign.C.Types as Exported
