-- | Options that a tree passes to its tests.
module Test.Tasty.Options
  ( IsOption (..), OptionSet, setOption, changeOption, lookupOption, singleOption, OptionDescription (..), safeRead, safeReadBool
  ) where

import Data.Char (toLower)
import Hfl.Tasty
import Text.Read (readMaybe)

singleOption :: IsOption v => v -> OptionSet
singleOption value = setOption value mempty

safeRead :: Read a => String -> Maybe a
safeRead = readMaybe

safeReadBool :: String -> Maybe Bool
safeReadBool text = lookup (map toLower text) [("true", True), ("false", False)]
