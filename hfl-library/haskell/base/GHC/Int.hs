-- | "Data.Int", with the constructor that boxes an 'Int'.
module GHC.Int (module Data.Int, module Exported) where

import Data.Int
import Hfl.Unboxed as Exported (Int (..))
