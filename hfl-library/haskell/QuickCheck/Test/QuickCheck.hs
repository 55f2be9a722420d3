-- | Tests properties on random inputs, from a fixed seed.
module Test.QuickCheck
  ( module Test.QuickCheck.All
  , module Test.QuickCheck.Arbitrary
  , module Test.QuickCheck.Function
  , module Test.QuickCheck.Gen
  , module Test.QuickCheck.Modifiers
  , module Test.QuickCheck.Property
  , module Test.QuickCheck.Test
  , discard, Confidence (..)
  ) where

import Hfl.QuickCheck.Property (Confidence (..), discard)
import Test.QuickCheck.All
import Test.QuickCheck.Arbitrary hiding (GSubterms, RecursivelyShrink)
import Test.QuickCheck.Function hiding (apply, (:->))
import Test.QuickCheck.Gen (Gen)
import Test.QuickCheck.Gen hiding (Gen (..))
import Test.QuickCheck.Modifiers
import Test.QuickCheck.Property
import Test.QuickCheck.Test
