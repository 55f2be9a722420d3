-- | The default generator of each type, and how its values shrink.
module Test.QuickCheck.Arbitrary (module Exported) where

import Hfl.QuickCheck.Arbitrary as Exported
import Hfl.QuickCheck.Generic as Exported
import Hfl.QuickCheck.Lifted as Exported
