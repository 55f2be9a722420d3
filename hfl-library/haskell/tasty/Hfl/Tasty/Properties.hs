-- | Tasty's options for QuickCheck.
module Hfl.Tasty.Properties (module Hfl.Tasty.Properties) where

import Data.Proxy (Proxy (..))
import Hfl.QuickCheck.Run (Args (..), stdArgs)
import Hfl.Tasty
import Text.Read (readMaybe)

newtype QuickCheckTests = QuickCheckTests Int deriving (Eq, Ord, Num, Enum, Real, Integral)
newtype QuickCheckMaxSize = QuickCheckMaxSize Int deriving (Eq, Ord, Num, Enum, Real, Integral)
newtype QuickCheckMaxRatio = QuickCheckMaxRatio Int deriving (Eq, Ord, Num, Enum, Real, Integral)
newtype QuickCheckMaxShrinks = QuickCheckMaxShrinks Int deriving (Eq, Ord, Num, Enum, Real, Integral)

instance IsOption QuickCheckTests where
  defaultValue = QuickCheckTests (maxSuccess stdArgs)
  optionName = pure "quickcheck-tests"
  parseValue = fmap QuickCheckTests . readMaybe

instance IsOption QuickCheckMaxSize where
  defaultValue = QuickCheckMaxSize (maxSize stdArgs)
  optionName = pure "quickcheck-max-size"
  parseValue = fmap QuickCheckMaxSize . readMaybe

instance IsOption QuickCheckMaxRatio where
  defaultValue = QuickCheckMaxRatio (maxDiscardRatio stdArgs)
  optionName = pure "quickcheck-max-ratio"
  parseValue = fmap QuickCheckMaxRatio . readMaybe

instance IsOption QuickCheckMaxShrinks where
  defaultValue = QuickCheckMaxShrinks (maxShrinks stdArgs)
  optionName = pure "quickcheck-shrinks"
  parseValue = fmap QuickCheckMaxShrinks . readMaybe

propertyOptions :: [OptionDescription]
propertyOptions =
  [Option (Proxy @QuickCheckTests), Option (Proxy @QuickCheckMaxSize), Option (Proxy @QuickCheckMaxRatio), Option (Proxy @QuickCheckMaxShrinks)]

propertyArgs :: OptionSet -> Args
propertyArgs options = stdArgs {maxSuccess = tests, maxSize = size, maxDiscardRatio = ratio, maxShrinks = shrinks}
  where
    QuickCheckTests tests = lookupOption options
    QuickCheckMaxSize size = lookupOption options
    QuickCheckMaxRatio ratio = lookupOption options
    QuickCheckMaxShrinks shrinks = lookupOption options
