-- The tactics that make a value. The including module imports `stored`, which may evaluate it.

import Hfl.Map.Tactics (WhenMatched (..), WhenMissing (..))
import Hfl.Map.Tactics as Exported hiding (WhenMatched (..), WhenMissing (..))
import Hfl.Map.Tactics as Exported (WhenMatched, WhenMissing)

traverseMaybeMissing :: Applicative f => (k -> x -> f (Maybe y)) -> WhenMissing f k x y
traverseMaybeMissing f = WhenMissing (\k x -> (>>= stored) <$> f k x)

traverseMissing :: Applicative f => (k -> x -> f y) -> WhenMissing f k x y
traverseMissing f = traverseMaybeMissing (\k -> fmap Just . f k)

mapMaybeMissing :: Applicative f => (k -> x -> Maybe y) -> WhenMissing f k x y
mapMaybeMissing f = traverseMaybeMissing (\k -> pure . f k)

mapMissing :: Applicative f => (k -> x -> y) -> WhenMissing f k x y
mapMissing f = traverseMissing (\k -> pure . f k)

zipWithMaybeAMatched :: Applicative f => (k -> x -> y -> f (Maybe z)) -> WhenMatched f k x y z
zipWithMaybeAMatched f = WhenMatched (\k x y -> (>>= stored) <$> f k x y)

zipWithAMatched :: Applicative f => (k -> x -> y -> f z) -> WhenMatched f k x y z
zipWithAMatched f = zipWithMaybeAMatched (\k x -> fmap Just . f k x)

zipWithMaybeMatched :: Applicative f => (k -> x -> y -> Maybe z) -> WhenMatched f k x y z
zipWithMaybeMatched f = zipWithMaybeAMatched (\k x -> pure . f k x)

zipWithMatched :: Applicative f => (k -> x -> y -> z) -> WhenMatched f k x y z
zipWithMatched f = zipWithAMatched (\k x -> pure . f k x)
