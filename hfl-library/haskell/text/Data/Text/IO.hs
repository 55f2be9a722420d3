-- | Reading and writing packed text.
module Data.Text.IO (module Data.Text.IO) where

import Data.Text (Text, pack, unpack)
#include "../../Hfl/Text/IO.inc"
