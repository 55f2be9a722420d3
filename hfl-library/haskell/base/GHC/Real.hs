-- | Division, powers and ratios.
module GHC.Real (module Exported, infinity, notANumber, reduce) where

import Hfl.Base.Real as Exported hiding (commonDivisor, power)

infinity, notANumber :: Rational
infinity = 1 :% 0
notANumber = 0 :% 0

reduce :: Integral a => a -> a -> Ratio a
reduce n d = if d == 0 then n % d else let common = gcd n d in quot n common :% quot d common
