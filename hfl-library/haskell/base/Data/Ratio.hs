-- | Fractions.
module Data.Ratio (Ratio, Rational, (%), numerator, denominator, approxRational) where

import Hfl.Base.Real

-- | The simplest fraction within a distance of a number.
approxRational :: RealFrac a => a -> a -> Rational
approxRational x distance = simplest (centre - reach) (centre + reach)
  where
    centre = toRational x
    reach = abs (toRational distance)
    simplest :: Rational -> Rational -> Rational
    simplest low high
      | high < 0 = negate (simplest (negate high) (negate low))
      | low <= 0 = 0
      | fromInteger (ceiling low) <= high = fromInteger (ceiling low)
      | otherwise = let whole = fromInteger (floor low) in whole + recip (simplest (recip (high - whole)) (recip (low - whole)))
