-- | Tasty's trees of tests, and the options that they take.
module Hfl.Tasty (TestTree (..), TestName, Settings (..), IsOption (..), Timeout (..), mkTimeout, singleTest, onProperties) where

import Data.Maybe (fromMaybe)
import Hfl.QuickCheck.Run (Args)
import Hfl.Test
import System.Timeout (timeout)

type TestName = String

-- | A tree that still needs its settings.
newtype TestTree = TestTree (Settings -> IO Tree)

data Settings = Settings {propertyArgs :: Args, timeLimit :: Timeout, isWanted :: [String] -> Bool}

class IsOption v where
  applyOption :: v -> Settings -> Settings

onProperties :: (Args -> Args) -> Settings -> Settings
onProperties change settings = settings {propertyArgs = change (propertyArgs settings)}

data Timeout = Timeout Integer String | NoTimeout deriving (Show)

instance IsOption Timeout where
  applyOption limit settings = settings {timeLimit = limit}

mkTimeout :: Integer -> Timeout
mkTimeout microseconds = Timeout microseconds (show (fromInteger microseconds / 1e6 :: Double) ++ "s")

singleTest :: TestName -> (Args -> Test) -> TestTree
singleTest name test = TestTree (\settings -> return (Leaf name (limited (timeLimit settings) . test (propertyArgs settings))))
  where
    limited NoTimeout run = run
    limited (Timeout microseconds text) run =
      fromMaybe (failed ("Timed out after " ++ text)) <$> timeout (fromInteger (min microseconds (toInteger (maxBound :: Int)))) run
