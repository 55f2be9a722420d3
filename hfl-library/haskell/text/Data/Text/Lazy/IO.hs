-- | Reading and writing lazy text.
module Data.Text.Lazy.IO (module Data.Text.Lazy.IO) where

import Data.Text.Lazy (Text, pack, unpack)
#include "../../../Hfl/Text/IO.inc"
