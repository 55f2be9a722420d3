-- | Types that index arrays.
module Data.Ix (Ix (range, index, inRange, rangeSize)) where

import Hfl.Base.Ix
