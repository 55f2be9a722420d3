-- | Tasty's trees of tests, and the options that they take.
module Hfl.Tasty (TestTree (..), TestName, IsOption (..)) where

import Hfl.QuickCheck.Run (Args)
import Hfl.Test

type TestName = String

-- | A tree that still needs the settings for its properties.
newtype TestTree = TestTree (Args -> Tree)

-- | Only the options of properties change what a test does: budgets stand in for time limits.
class IsOption v where
  applyOption :: v -> Args -> Args
