-- | Generators of random values.
module Test.QuickCheck.Gen (module Hfl.QuickCheck.Gen) where

import Hfl.QuickCheck.Gen hiding (QCGen (..), derived, mkQCGen, newQCGen, promote)
