-- | Another name for "Foreign.Ptr".
module GHC.Ptr (module Foreign.Ptr) where

import Foreign.Ptr
