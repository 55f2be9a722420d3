-- | Hedgehog's properties as tests of a tasty tree.
module Test.Tasty.Hedgehog
  ( testProperty, testPropertyNamed, fromGroup, HedgehogTestLimit (..), HedgehogDiscardLimit (..), HedgehogShrinkLimit (..)
  ) where

import Hfl.Hedgehog.Run
import Hfl.Tasty
import Test.Tasty (testGroup)
import Text.Read (readMaybe)

testProperty :: TestName -> Property -> TestTree
testProperty name claim = leaf name $ \options ->
  let HedgehogTestLimit tests = lookupOption options
      HedgehogDiscardLimit discards = lookupOption options
      HedgehogShrinkLimit shrinks = lookupOption options
  in asTest (maybe id withTests tests (maybe id withDiscards discards (maybe id withShrinks shrinks claim)))

testPropertyNamed :: TestName -> PropertyName -> Property -> TestTree
testPropertyNamed name _ = testProperty name

fromGroup :: Group -> TestTree
fromGroup (Group (GroupName name) claims) = testGroup name [testProperty own claim | (PropertyName own, claim) <- claims]

newtype HedgehogTestLimit = HedgehogTestLimit (Maybe TestLimit) deriving (Eq, Ord, Show)
newtype HedgehogDiscardLimit = HedgehogDiscardLimit (Maybe DiscardLimit) deriving (Eq, Ord, Show)
newtype HedgehogShrinkLimit = HedgehogShrinkLimit (Maybe ShrinkLimit) deriving (Eq, Ord, Show)

limit :: Num a => String -> Maybe (Maybe a)
limit = fmap (Just . fromInteger) . readMaybe

instance IsOption HedgehogTestLimit where
  defaultValue = HedgehogTestLimit Nothing
  optionName = pure "hedgehog-tests"
  parseValue = fmap HedgehogTestLimit . limit

instance IsOption HedgehogDiscardLimit where
  defaultValue = HedgehogDiscardLimit Nothing
  optionName = pure "hedgehog-discards"
  parseValue = fmap HedgehogDiscardLimit . limit

instance IsOption HedgehogShrinkLimit where
  defaultValue = HedgehogShrinkLimit Nothing
  optionName = pure "hedgehog-shrinks"
  parseValue = fmap HedgehogShrinkLimit . limit
