-- | What a property is: a generator of trials, each with its smaller variants.
module Hfl.QuickCheck.Property
  ( Property (..), Testable (..), Trial (..), Status (..), Notes (..), Confidence (..), Discard (..), Discarding (..), discard
  , noNotes, isExhaustive, trials, deciding, onAttempt, noting, attemptSafely
  , counterexample, shrinking, forAllShrinkBlind, forAllShrinkShow, forAllShrink, ioProperty, again, once
  ) where

import Control.Applicative ((<|>))
import Control.Exception
import Data.IORef
import Hfl.QuickCheck.Gen
import Hfl.Test (Comparison)
import Test.QuickCheck.Arbitrary

newtype Property = MkProperty {unProperty :: Gen Trial}

-- | The variants can be reached without making the attempt, so a shrunk input
-- can be replayed without running the larger ones.
data Trial = Trial {attempt :: IORef Notes -> IO Status, variants :: [Trial]}

data Status = Holds | Falsified | Discarded | Threw SomeException

-- | What the combinators write down on the way in, so that it survives a crash.
data Notes = Notes
  { shown :: [String] -- ^ Last first.
  , sides :: Maybe Comparison
  , onFailure :: IO ()
  , labelled :: [String]
  , classified :: [String]
  , tabulated :: [(String, String)]
  , required :: [((Maybe String, String), Double)] -- ^ By table, if any, and name.
  , confidence :: Maybe Confidence
  , mustFail :: Bool
  , isVerbose :: Bool
  , isRepeated :: Maybe Bool
  , testsWanted :: Maybe Int
  }

-- | How sure @checkCoverage@ must be, and the part of a required share that will do.
data Confidence = Confidence {certainty :: Integer, tolerance :: Double} deriving (Show)

noNotes :: Notes
noNotes = Notes [] Nothing (return ()) [] [] [] [] Nothing False False Nothing Nothing

data Discard = Discard

-- | Thrown by @discard@.
data Discarding = Discarding deriving (Show)

instance Exception Discarding

discard :: a
discard = throw Discarding

class Testable prop where
  property :: prop -> Property

instance Testable Property where
  property = id

instance Testable Bool where
  property condition = deciding (\_ -> if condition then return Holds else return Falsified)

instance Testable () where
  property unit = deciding (\_ -> unit `seq` return Holds)

instance Testable Discard where
  property _ = again (deciding (\_ -> return Discarded))

instance Testable prop => Testable (Maybe prop) where
  property = maybe (property Discard) property

instance Testable prop => Testable (Gen prop) where
  property gen = again (MkProperty (gen >>= trials))

instance Testable (IO ()) where
  property = ioProperty

instance (Arbitrary a, Show a, Testable prop) => Testable (a -> prop) where
  property = forAllShrink arbitrary shrink

trials :: Testable prop => prop -> Gen Trial
trials claim = MkGen (\seed size -> unGen (unProperty (property claim)) seed size)

deciding :: (IORef Notes -> IO Status) -> Property
deciding decide = MkProperty (pure (Trial decide []))

-- | Wraps the attempt of a trial and of all its variants.
onAttempt :: Testable prop => (IORef Notes -> IO Status -> IO Status) -> prop -> Property
onAttempt wrap claim = MkProperty (fmap wrapped (trials claim))
  where wrapped trial = Trial (\notes -> wrap notes (attempt trial notes)) (map wrapped (variants trial))

noting :: Testable prop => (Notes -> Notes) -> prop -> Property
noting note = onAttempt (\notes inner -> modifyIORef notes note >> inner)

attemptSafely :: Trial -> IORef Notes -> IO Status
attemptSafely trial notes = attempt trial notes `catch` \thrown ->
  return (maybe (Threw thrown) (\Discarding -> Discarded) (fromException thrown))

counterexample :: Testable prop => String -> prop -> Property
counterexample text = noting (\notes -> notes {shown = text : shown notes})

again, once :: Testable prop => prop -> Property
again = repeating True
once = repeating False

-- | As with every setting, the outermost wins.
repeating :: Testable prop => Bool -> prop -> Property
repeating wanted = noting (\notes -> notes {isRepeated = isRepeated notes <|> Just wanted})

isExhaustive :: Notes -> Bool
isExhaustive notes = isRepeated notes /= Just True

shrinking :: Testable prop => (a -> [a]) -> a -> (a -> prop) -> Property
shrinking shrinker start claim = MkProperty $ MkGen $ \seed size ->
  let from x =
        let trial = unGen (trials (claim x)) seed size
        in Trial (\notes -> attempt trial notes) (map from (shrinker x) ++ variants trial)
  in from start

forAllShrinkBlind :: Testable prop => Gen a -> (a -> [a]) -> (a -> prop) -> Property
forAllShrinkBlind gen shrinker claim = again (MkProperty (gen >>= \x -> unProperty (shrinking shrinker x claim)))

forAllShrinkShow :: Testable prop => Gen a -> (a -> [a]) -> (a -> String) -> (a -> prop) -> Property
forAllShrinkShow gen shrinker display claim = forAllShrinkBlind gen shrinker (\x -> counterexample (display x) (claim x))

forAllShrink :: (Show a, Testable prop) => Gen a -> (a -> [a]) -> (a -> prop) -> Property
forAllShrink gen shrinker = forAllShrinkShow gen shrinker show

-- | What the action goes on to quantify over is not shrunk.
ioProperty :: Testable prop => IO prop -> Property
ioProperty action = MkProperty $ MkGen $ \seed size ->
  Trial (\notes -> action >>= \claim -> attempt (unGen (trials claim) seed size) notes) []
