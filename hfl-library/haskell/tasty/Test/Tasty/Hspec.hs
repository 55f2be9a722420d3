-- | Specs as tasty trees.
module Test.Tasty.Hspec (testSpec, testSpecs) where

import Hfl.Hspec.Spec
import Hfl.Tasty
import Hfl.Tasty.Properties (propertyArgs)
import Hfl.Test
import Test.Tasty (testGroup)

testSpec :: TestName -> Spec -> IO TestTree
testSpec name = fmap (testGroup name) . testSpecs

testSpecs :: Spec -> IO [TestTree]
testSpecs = fmap (\trees -> concatMap (convert (any hasFocus trees)) trees) . specTrees

convert :: Bool -> SpecTree () -> [TestTree]
convert needsFocus tree = case tree of
  Described name inner -> [testGroup name (concatMap (convert needsFocus) inner)]
  CleanedUp action inner -> [TestTree (\options -> Closing action <$> mapM (\(TestTree build) -> build options) (concatMap (convert needsFocus) inner))]
  Specified name item -> [leaf name (\options -> itemTest item (propertyArgs options) ($ ())) | isFocused item || not needsFocus]
