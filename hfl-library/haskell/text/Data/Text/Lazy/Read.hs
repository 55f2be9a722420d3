-- | Reading numbers from the start of a lazy text.
module Data.Text.Lazy.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import Data.Text.Lazy (Text)
import Data.Text.Lazy qualified as Text
#include "../../../Hfl/Text/Read.inc"
