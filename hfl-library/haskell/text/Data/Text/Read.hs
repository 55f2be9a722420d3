-- | Reading numbers from the start of a packed text.
module Data.Text.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import Data.Text (Text)
import Data.Text qualified as Text
#include "../../Hfl/Text/Read.inc"
