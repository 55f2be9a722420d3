-- | Tasty's trees of tests, and the options that they take.
module Hfl.Tasty (module Hfl.Tasty) where

import Data.Dynamic (Dynamic, fromDynamic, toDyn)
import Data.Maybe (fromMaybe, listToMaybe, mapMaybe)
import Data.Proxy (Proxy)
import Data.Functor.Identity (Identity (..))
import Data.List (isSuffixOf)
import Data.Typeable (Typeable)
import Hfl.Test
import System.Timeout (timeout)
import Text.Read (readMaybe)

type TestName = String

-- | A tree that still needs its options.
newtype TestTree = TestTree (OptionSet -> IO Tree)

-- | The latest setting comes first.
newtype OptionSet = OptionSet [Dynamic]

instance Semigroup OptionSet where
  OptionSet earlier <> OptionSet later = OptionSet (later ++ earlier)

instance Monoid OptionSet where
  mempty = OptionSet []

newtype Tagged t a = Tagged (Identity a)
  deriving (Functor, Applicative, Monad)

class Typeable v => IsOption v where
  defaultValue :: v
  parseValue :: String -> Maybe v
  optionName, optionHelp :: Tagged v String
  optionHelp = optionName
  showDefaultValue :: v -> Maybe String
  showDefaultValue _ = Nothing

data OptionDescription = forall v. IsOption v => Option (Proxy v)

setOption :: IsOption v => v -> OptionSet -> OptionSet
setOption value (OptionSet values) = OptionSet (toDyn value : values)

lookupOption :: IsOption v => OptionSet -> v
lookupOption (OptionSet values) = fromMaybe defaultValue (listToMaybe (mapMaybe fromDynamic values))

changeOption :: IsOption v => (v -> v) -> OptionSet -> OptionSet
changeOption change options = setOption (change (lookupOption options)) options

-- | Something that adds options to the command line. Reporters are hfl's own.
newtype Ingredient = Ingredient [OptionDescription]

data Timeout = Timeout Integer String | NoTimeout deriving (Eq, Ord, Show)

instance IsOption Timeout where
  defaultValue = NoTimeout
  optionName = pure "timeout"
  parseValue text = listToMaybe [Timeout (round (amount * scale)) text | (unit, scale) <- units, unit `isSuffixOf` text, Just amount <- [number unit]]
    where
      units = [("ms", 1e3), ("s", 1e6), ("m", 6e7), ("h", 3.6e9), ("", 1e6 :: Double)]
      number unit = readMaybe (take (length text - length unit) text)

mkTimeout :: Integer -> Timeout
mkTimeout microseconds = Timeout microseconds (show (fromInteger microseconds / 1e6 :: Double) ++ "s")

leaf :: TestName -> (OptionSet -> Test) -> TestTree
leaf name test = TestTree (\options -> return (Leaf name (limited (lookupOption options) . test options)))
  where
    limited NoTimeout run = run
    limited (Timeout microseconds text) run =
      fromMaybe (failed ("Timed out after " ++ text)) <$> timeout (fromInteger (min microseconds (toInteger (maxBound :: Int)))) run
