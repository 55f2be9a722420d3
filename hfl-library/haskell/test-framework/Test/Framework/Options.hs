-- | How many inputs a property is given, and how long a test may take.
module Test.Framework.Options (TestOptions, TestOptions' (..)) where

import Hfl.TestFramework
