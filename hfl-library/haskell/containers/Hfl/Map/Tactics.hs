-- | Merging two maps by tactics, so far as it does not matter whether they are lazy or strict.
module Hfl.Map.Tactics (module Hfl.Map.Tactics) where

import Control.Monad (guard)
import Data.Functor.Identity (Identity (..))
import Data.Map (Map)
import Data.Map qualified as Map

newtype WhenMissing f k x y = WhenMissing (k -> x -> f (Maybe y))
newtype WhenMatched f k x y z = WhenMatched (k -> x -> y -> f (Maybe z))

type SimpleWhenMissing = WhenMissing Identity
type SimpleWhenMatched = WhenMatched Identity

runWhenMissing :: WhenMissing f k x y -> k -> x -> f (Maybe y)
runWhenMissing (WhenMissing decide) = decide

runWhenMatched :: WhenMatched f k x y z -> k -> x -> y -> f (Maybe z)
runWhenMatched (WhenMatched decide) = decide

merge :: Ord k => SimpleWhenMissing k a c -> SimpleWhenMissing k b c -> SimpleWhenMatched k a b c -> Map k a -> Map k b -> Map k c
merge onlyFirst onlySecond both first = runIdentity . mergeA onlyFirst onlySecond both first

mergeA :: (Applicative f, Ord k) => WhenMissing f k a c -> WhenMissing f k b c -> WhenMatched f k a b c -> Map k a -> Map k b -> f (Map k c)
mergeA (WhenMissing onlyFirst) (WhenMissing onlySecond) (WhenMatched both) first second =
  Map.traverseMaybeWithKey (const id) (Map.mergeWithKey (\k x -> Just . both k x) (Map.mapWithKey onlyFirst) (Map.mapWithKey onlySecond) first second)

dropMissing :: Applicative f => WhenMissing f k x y
dropMissing = WhenMissing (\_ _ -> pure Nothing)

preserveMissing :: Applicative f => WhenMissing f k x x
preserveMissing = filterMissing (\_ _ -> True)

filterMissing :: Applicative f => (k -> x -> Bool) -> WhenMissing f k x x
filterMissing wanted = filterAMissing (\k -> pure . wanted k)

filterAMissing :: Applicative f => (k -> x -> f Bool) -> WhenMissing f k x x
filterAMissing wanted = WhenMissing (\k x -> (\kept -> x <$ guard kept) <$> wanted k x)
