-- | test-framework's trees of tests, and the options that they take.
module Hfl.TestFramework (module Hfl.TestFramework) where

import Control.Applicative ((<|>))
import Data.Maybe (fromMaybe)
import Hfl.Test (Tree (..), failed)
import Hfl.Test qualified
import System.Timeout (timeout)

type TestName = String

-- | Some trees that still need their options.
newtype Test = Test (TestOptions -> IO [Tree])

data Seed = FixedSeed Int | RandomSeed deriving (Show)

type TestOptions = TestOptions' Maybe

data TestOptions' f = TestOptions
  { topt_seed :: f Seed
  , topt_maximum_generated_tests, topt_maximum_unsuitable_generated_tests, topt_maximum_test_size, topt_maximum_test_depth :: f Int
  , topt_timeout :: f (Maybe Int)
  }

instance Semigroup (TestOptions' Maybe) where
  TestOptions a b c d e f <> TestOptions a' b' c' d' e' f' = TestOptions (a' <|> a) (b' <|> b) (c' <|> c) (d' <|> d) (e' <|> e) (f' <|> f)

instance Monoid (TestOptions' Maybe) where
  mempty = TestOptions Nothing Nothing Nothing Nothing Nothing Nothing

leaf :: TestName -> (TestOptions -> Hfl.Test.Test) -> Test
leaf name test = Test (\options -> return [Leaf name (limited (topt_timeout options) . test options)])
  where
    limited (Just (Just microseconds)) run = fromMaybe (failed "Timed out") <$> timeout microseconds run
    limited _ run = run
