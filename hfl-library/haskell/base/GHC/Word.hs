-- | Another name for "Data.Word".
module GHC.Word (module Data.Word) where

import Data.Word
