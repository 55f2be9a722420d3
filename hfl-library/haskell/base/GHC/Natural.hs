-- | Another name for "Numeric.Natural", with subtraction that cannot fail.
module GHC.Natural (Natural, minusNaturalMaybe) where

import Numeric.Natural

minusNaturalMaybe :: Natural -> Natural -> Maybe Natural
minusNaturalMaybe x y = if x >= y then Just (x - y) else Nothing
