-- | The seeds that generators run from.
module Test.QuickCheck.Random (QCGen, mkQCGen, newQCGen) where

import Hfl.QuickCheck.Gen
