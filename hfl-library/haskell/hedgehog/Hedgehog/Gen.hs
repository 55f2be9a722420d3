-- | Generators and their combinators.
module Hedgehog.Gen
  ( shrink, prune, small, scale, resize, sized, integral, integral_, int, int8, int16, int32, int64, word, word8, word16, word32, word64
  , realFloat, realFrac_, float, double, enum, enumBounded, bool, bool_, binit, octit, digit, hexit, lower, upper, alpha, alphaNum
  , ascii, latin1, unicode, unicodeAll, string, text, utf8, bytes, constant, element, choice, frequency, recursive, discard
  , filter, filterT, mapMaybe, mapMaybeT, just, justT, maybe, either, either_, list, seq, nonEmpty, set, map
  , subterm, subtermM, subterm2, subtermM2, subterm3, subtermM3, subsequence, shuffle, sample
  ) where

import Control.Monad (mfilter)
import Control.Monad.IO.Class (MonadIO (..))
import Data.ByteString (ByteString)
import Data.ByteString qualified as Bytes
import Data.Foldable (toList)
import Data.Int
import Data.List qualified as List
import Data.List.NonEmpty (NonEmpty)
import Data.List.NonEmpty qualified as NonEmpty
import Data.Map (Map)
import Data.Map qualified as Map
import Data.Maybe qualified as Maybe
import Data.Sequence (Seq)
import Data.Sequence qualified as Seq
import Data.Set (Set)
import Data.Text (Text)
import Data.Text qualified as Text
import Data.Text.Encoding (encodeUtf8)
import Data.Tree (Tree (..), unfoldTree)
import Data.Word
import Hedgehog.Range qualified as Range
import Hfl.Hedgehog.Gen
import Hfl.QuickCheck.Basic (shrinkList)
import Hfl.QuickCheck.Gen (derived, newQCGen)
import Hfl.QuickCheck.Gen qualified as Plain
import Prelude hiding (either, filter, map, maybe, seq)

-- | A value that does not shrink.
plainly :: MonadGen m => Plain.Gen a -> m a
plainly gen = making (\_ seed -> Just (Node (Plain.unGen gen seed 0) []))

onTree :: MonadGen m => (Tree a -> Tree b) -> m a -> m b
onTree change gen = making (\size -> fmap change . growth gen size)

shrink :: MonadGen m => (a -> [a]) -> m a -> m a
shrink smaller = onTree expand
  where expand (Node x others) = Node x (fmap expand others ++ fmap (unfoldTree (\y -> (y, smaller y))) (smaller x))

prune, small :: MonadGen m => m a -> m a
prune = onTree (\(Node x _) -> Node x [])
small = scale (\size -> round (fromIntegral size * 0.618 :: Double))

scale :: MonadGen m => (Size -> Size) -> m a -> m a
scale change gen = making (growth gen . change)

resize :: MonadGen m => Size -> m a -> m a
resize = scale . const

sized :: MonadGen m => (Size -> m a) -> m a
sized gen = making (\size -> growth (gen size) size)

integral, integral_ :: (MonadGen m, Integral a) => Range a -> m a
integral range = shrink towards (integral_ range)
  where towards x = [fromInteger (toInteger x - step) | step <- takeWhile (/= 0) (iterate (`quot` 2) (toInteger x - toInteger (origin range)))]
integral_ range = sized $ \size ->
  plainly (fromInteger <$> Plain.chooseInteger (toInteger (lowerBound size range), toInteger (upperBound size range)))

int :: MonadGen m => Range Int -> m Int
int = integral

int8 :: MonadGen m => Range Int8 -> m Int8
int8 = integral

int16 :: MonadGen m => Range Int16 -> m Int16
int16 = integral

int32 :: MonadGen m => Range Int32 -> m Int32
int32 = integral

int64 :: MonadGen m => Range Int64 -> m Int64
int64 = integral

word :: MonadGen m => Range Word -> m Word
word = integral

word8 :: MonadGen m => Range Word8 -> m Word8
word8 = integral

word16 :: MonadGen m => Range Word16 -> m Word16
word16 = integral

word32 :: MonadGen m => Range Word32 -> m Word32
word32 = integral

word64 :: MonadGen m => Range Word64 -> m Word64
word64 = integral

realFrac_ :: (MonadGen m, RealFrac a) => Range a -> m a
realFrac_ range = sized $ \size ->
  let (low, high) = bounds size range
  in plainly ((\part -> low * (1 - realToFrac part) + high * realToFrac part) <$> Plain.choose (0, 1 :: Double))

realFloat :: (MonadGen m, RealFloat a) => Range a -> m a
realFloat range = shrink towards (realFrac_ range)
  where towards x = takeWhile (/= x) [x - step | step <- take 10 (iterate (/ 2) (x - origin range))]

float :: MonadGen m => Range Float -> m Float
float = realFloat

double :: MonadGen m => Range Double -> m Double
double = realFloat

enum :: (MonadGen m, Enum a) => a -> a -> m a
enum low high = toEnum <$> int (Range.constant (fromEnum low) (fromEnum high))

enumBounded :: (MonadGen m, Enum a, Bounded a) => m a
enumBounded = enum minBound maxBound

bool, bool_ :: MonadGen m => m Bool
bool = enumBounded
bool_ = prune bool

binit, octit, digit, hexit, lower, upper, alpha, alphaNum, ascii, latin1, unicode, unicodeAll :: MonadGen m => m Char
binit = enum '0' '1'
octit = enum '0' '7'
digit = enum '0' '9'
hexit = element "0123456789aAbBcCdDeEfF"
lower = enum 'a' 'z'
upper = enum 'A' 'Z'
alpha = element (['a' .. 'z'] ++ ['A' .. 'Z'])
alphaNum = element (['a' .. 'z'] ++ ['A' .. 'Z'] ++ ['0' .. '9'])
ascii = enum '\0' '\127'
latin1 = enum '\0' '\255'
unicode = filter (\c -> c < '\xD800' || c > '\xDFFF' && c /= '\xFFFE' && c /= '\xFFFF') unicodeAll
unicodeAll = enumBounded

string :: MonadGen m => Range Int -> m Char -> m String
string = list

text :: MonadGen m => Range Int -> m Char -> m Text
text range = fmap Text.pack . list range

utf8 :: MonadGen m => Range Int -> m Char -> m ByteString
utf8 range = fmap encodeUtf8 . text range

bytes :: MonadGen m => Range Int -> m ByteString
bytes range = Bytes.pack <$> choice [list range (word8 (Range.constant 97 122)), list range enumBounded]

constant :: MonadGen m => a -> m a
constant = pure

element :: (Foldable f, MonadGen m) => f a -> m a
element xs
  | null xs = errorWithoutStackTrace "Hedgehog.Gen.element: used with empty list"
  | otherwise = (toList xs !!) <$> enum 0 (length xs - 1)

choice :: MonadGen m => [m a] -> m a
choice gens = element gens >>= id

frequency :: MonadGen m => [(Int, m a)] -> m a
frequency choices = shrink earlier (plainly (Plain.frequency (zip weights (fmap pure [0 ..])))) >>= snd . (choices !!)
  where
    weights = fmap fst choices
    earlier n = [i | (i, weight) <- zip [0 .. n - 1] weights, weight > 0]

recursive :: MonadGen m => ([m a] -> m a) -> [m a] -> [m a] -> m a
recursive pick leaves branches = sized (\size -> pick (leaves ++ [small branch | size > 1, branch <- branches]))

discard :: MonadGen m => m a
discard = making (\_ _ -> Nothing)

filter, filterT :: MonadGen m => (a -> Bool) -> m a -> m a
filter wanted = mapMaybe (mfilter wanted . Just)
filterT = filter

-- | Tries a hundred times, at growing sizes.
mapMaybe, mapMaybeT :: MonadGen m => (a -> Maybe b) -> m a -> m b
mapMaybe convert gen = making $ \size seed ->
  Maybe.listToMaybe (Maybe.catMaybes [growth gen (size + 2 * Size n) (derived n seed) >>= kept | n <- [0 .. 100]])
  where kept (Node x smaller) = (`Node` Maybe.mapMaybe kept smaller) <$> convert x
mapMaybeT = mapMaybe

just, justT :: MonadGen m => m (Maybe a) -> m a
just = mapMaybe id
justT = just

maybe :: MonadGen m => m a -> m (Maybe a)
maybe gen = sized (\(Size size) -> frequency [(2, pure Nothing), (1 + size, Just <$> gen)])

either, either_ :: MonadGen m => m a -> m b -> m (Either a b)
either left right = sized (\(Size size) -> frequency [(2, Left <$> left), (1 + size, Right <$> right)])
either_ left right = choice [Left <$> left, Right <$> right]

-- | The list of some trees' values, which shrinks by its length and by its elements while it stays acceptable.
together :: ([a] -> Bool) -> [Tree a] -> Tree [a]
together acceptable trees = Node (fmap rootLabel trees) (List.filter (acceptable . rootLabel) (together acceptable <$> shrinkList subForest trees))

list :: MonadGen m => Range Int -> m a -> m [a]
list range gen = sized $ \size -> integral_ range >>= \count -> making $ \_ seed ->
  together ((>= lowerBound size range) . length) <$> traverse (\n -> growth gen size (derived n seed)) [1 .. count]

seq :: MonadGen m => Range Int -> m a -> m (Seq a)
seq range = fmap Seq.fromList . list range

nonEmpty :: MonadGen m => Range Int -> m a -> m (NonEmpty a)
nonEmpty range = fmap NonEmpty.fromList . list (max 1 <$> range)

set :: (MonadGen m, Ord a) => Range Int -> m a -> m (Set a)
set range gen = Map.keysSet <$> map range ((,()) <$> gen)

-- | Gives up after a hundred more draws than it wants keys.
map :: (MonadGen m, Ord k) => Range Int -> m (k, v) -> m (Map k v)
map range gen = sized $ \size -> integral_ range >>= \count -> making $ \_ seed -> do
  let drawn = Maybe.catMaybes [growth gen size (derived n seed) | n <- [1 .. count + 100]]
      growingMaps = scanl (\found tree -> Map.insert (fst (rootLabel tree)) tree found) Map.empty drawn
  found <- List.find ((>= count) . Map.size) growingMaps
  return (Map.fromList <$> together ((>= lowerBound size range) . Map.size . Map.fromList) (Map.elems found))

-- | A term that may shrink to any of its parts.
fromParts :: MonadGen m => [m a] -> ([a] -> m a) -> m a
fromParts gens build = sequenceA gens >>= \parts -> onTree (\(Node x smaller) -> Node x (fmap pure parts ++ smaller)) (build parts)

subterm :: MonadGen m => m a -> (a -> a) -> m a
subterm x f = subtermM x (pure . f)

subtermM :: MonadGen m => m a -> (a -> m a) -> m a
subtermM x f = fromParts [x] (\[a] -> f a)

subterm2 :: MonadGen m => m a -> m a -> (a -> a -> a) -> m a
subterm2 x y f = subtermM2 x y (\a -> pure . f a)

subtermM2 :: MonadGen m => m a -> m a -> (a -> a -> m a) -> m a
subtermM2 x y f = fromParts [x, y] (\[a, b] -> f a b)

subterm3 :: MonadGen m => m a -> m a -> m a -> (a -> a -> a -> a) -> m a
subterm3 x y z f = subtermM3 x y z (\a b -> pure . f a b)

subtermM3 :: MonadGen m => m a -> m a -> m a -> (a -> a -> a -> m a) -> m a
subtermM3 x y z f = fromParts [x, y, z] (\[a, b, c] -> f a b c)

subsequence, shuffle :: MonadGen m => [a] -> m [a]
subsequence = shrink (shrinkList (const [])) . plainly . Plain.sublistOf
shuffle xs = onTree (\(Node ys _) -> Node ys [pure xs]) (plainly (Plain.shuffle xs))

sample :: MonadIO m => Gen a -> m a
sample gen = liftIO $ do
  seed <- newQCGen
  case Maybe.catMaybes [grow gen 30 (derived n seed) | n <- [1 .. 100]] of
    Node x _ : _ -> return x
    [] -> errorWithoutStackTrace "Hedgehog.Gen.sample: too many discards, could not generate a sample"
