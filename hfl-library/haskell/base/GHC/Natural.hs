-- | Natural numbers, and their conversions by name.
module GHC.Natural (module Numeric.Natural, naturalToInteger, naturalFromInteger) where

import Numeric.Natural

naturalToInteger :: Natural -> Integer
naturalToInteger = toInteger

naturalFromInteger :: Integer -> Natural
naturalFromInteger = fromInteger
