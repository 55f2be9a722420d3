{-# LANGUAGE UndecidableInstances #-}
{-# LANGUAGE GADTs #-}

-- | Arguments and shapes for the libraries' own types. A type that is missing here is never an argument.
module Instances () where

import Control.Applicative (ZipList (..))
import Control.Applicative.Backwards (Backwards (..))
import Control.Arrow (Kleisli (..))
import Control.Monad.Trans.Cont (ContT (..))
import Control.Monad.Trans.Except (ExceptT (..))
import Control.Monad.Trans.Identity (IdentityT (..))
import Control.Monad.Trans.Maybe (MaybeT (..))
import Control.Monad.Trans.RWS.Lazy qualified as Lazy (RWST (..))
import Control.Monad.Trans.RWS.Strict qualified as Strict (RWST (..))
import Control.Monad.Trans.Reader (ReaderT (..))
import Control.Monad.Trans.State.Lazy qualified as Lazy (StateT (..))
import Control.Monad.Trans.State.Strict qualified as Strict (StateT (..))
import Control.Monad.Trans.Writer.Lazy qualified as Lazy (WriterT (..))
import Control.Monad.Trans.Writer.Strict qualified as Strict (WriterT (..))
import Data.Array.Unboxed (Array, IArray, Ix, UArray, listArray)
import Data.Attoparsec.Text qualified as Attoparsec
import Data.ByteString qualified as Bytes
import Data.ByteString.Builder qualified as Builder
import Data.ByteString.Lazy qualified as LazyBytes
import Data.ByteString.Short qualified as Short
import Data.Complex (Complex (..))
import Data.DList qualified as DList
import Data.Fixed (Fixed, HasResolution)
import Data.Foldable (toList)
import Data.Functor.Compose (Compose (..))
import Data.Functor.Const (Const (..))
import Data.Functor.Contravariant (Comparison (..), Equivalence (..), Predicate (..))
import Data.Functor.Identity (Identity (..))
import Data.Functor.Reverse (Reverse (..))
import Data.HashMap.Lazy qualified as HashMap
import Data.HashSet qualified as HashSet
import Data.Hashable (Hashable)
import Data.IntMap qualified as IntMap
import Data.IntSet qualified as IntSet
import Data.List (sort, sortOn)
import Data.List.Split qualified as Split
import Data.Map qualified as Map
import Data.Monoid
import Data.Ord (Down (..))
import Data.Scientific (Scientific, scientific)
import Data.Semigroup qualified as Semigroup
import Data.Sequence qualified as Seq
import Data.Set qualified as Set
import Data.String (fromString)
import Data.Text qualified as Text
import Data.Text.Lazy qualified as LazyText
import Data.Text.Lazy.Builder qualified as TextBuilder
import Data.Time
import Data.Tree (Tree (..))
import Data.Vector qualified as Vector
import Data.Vector.Unboxed qualified as Unboxed
import Data.Version (Version (..))
import Observe
import Sample
import Text.Parsec qualified as Parsec
import Text.Parsec.Pos (SourcePos, newPos)
import Text.ParserCombinators.ReadP qualified as ReadP
import Text.PrettyPrint qualified as Pretty

instance (Show a, Sample a) => Sample (Sum a) where defined = Sum . defined
instance (Show a, Sample a) => Sample (Product a) where defined = Product . defined
instance (Show a, Sample a) => Sample (Dual a) where defined = Dual . defined
instance (Show a, Sample a) => Sample (First a) where defined = First . defined
instance (Show a, Sample a) => Sample (Last a) where defined = Last . defined
instance (Show a, Sample a) => Sample (Down a) where defined = Down . defined
instance (Show a, Sample a) => Sample (Identity a) where defined = Identity . defined
instance (Show a, Sample a) => Sample (Const a b) where defined = Const . defined
instance (Show a, Sample a) => Sample (ZipList a) where defined = ZipList . defined
instance (Show a, Sample a) => Sample (Semigroup.Min a) where defined = Semigroup.Min . defined
instance (Show a, Sample a) => Sample (Semigroup.Max a) where defined = Semigroup.Max . defined
instance (Show a, Sample a) => Sample (Semigroup.First a) where defined = Semigroup.First . defined
instance (Show a, Sample a) => Sample (Semigroup.Last a) where defined = Semigroup.Last . defined
instance (Show a, Show b, Sample a, Sample b) => Sample (Semigroup.Arg a b) where defined = uncurry Semigroup.Arg . defined
instance Sample All where defined = All . defined
instance Sample Any where defined = Any . defined
instance (Show a, RealFloat a, Sample a) => Sample (Complex a) where defined = uncurry (:+) . defined . total
instance HasResolution a => Sample (Fixed a) where defined = fromRational . defined

instance Sample a => Shaped (Endo a) where shape seed = shape seed . appEndo
instance Sample a => Sample (Endo a) where defined = Endo . sampleFunction sample
instance Sample a => Shaped (Predicate a) where shape seed = shape seed . getPredicate
instance Sample a => Sample (Predicate a) where defined = Predicate . sampleFunction sample
instance Sample a => Shaped (Comparison a) where shape seed = shape seed . getComparison
instance Sample a => Sample (Comparison a) where defined = Comparison . defined
instance Sample a => Shaped (Equivalence a) where shape seed = shape seed . getEquivalence
instance Sample a => Sample (Equivalence a) where defined = Equivalence . sampleFunction (sampleFunction sample)
instance Shaped (f (g a)) => Shaped (Compose f g a) where shape seed = shape seed . getCompose
instance Sample (f (g a)) => Sample (Compose f g a) where defined = Compose . defined
instance Shaped (f a) => Shaped (Backwards f a) where shape seed = shape seed . forwards
instance Sample (f a) => Sample (Backwards f a) where defined = Backwards . defined
instance Shaped (f a) => Shaped (Reverse f a) where shape seed = shape seed . getReverse
instance Sample (f a) => Sample (Reverse f a) where defined = Reverse . defined
instance (Sample a, Shaped (m b)) => Shaped (Kleisli m a b) where shape seed = shape seed . runKleisli
instance (Sample a, Sample (m b)) => Sample (Kleisli m a b) where defined = Kleisli . sampleFunction sample

instance Shaped (m a) => Shaped (IdentityT m a) where shape seed = shape seed . runIdentityT
instance Sample (m a) => Sample (IdentityT m a) where defined = IdentityT . defined
instance Shaped (m (Maybe a)) => Shaped (MaybeT m a) where shape seed = shape seed . runMaybeT
instance Sample (m (Maybe a)) => Sample (MaybeT m a) where defined = MaybeT . defined
instance Shaped (m (Either e a)) => Shaped (ExceptT e m a) where shape seed (ExceptT m) = shape seed m
instance Sample (m (Either e a)) => Sample (ExceptT e m a) where defined = ExceptT . defined
instance Shaped (m (a, w)) => Shaped (Lazy.WriterT w m a) where shape seed = shape seed . Lazy.runWriterT
instance Sample (m (a, w)) => Sample (Lazy.WriterT w m a) where defined = Lazy.WriterT . defined
instance Shaped (m (a, w)) => Shaped (Strict.WriterT w m a) where shape seed = shape seed . Strict.runWriterT
instance Sample (m (a, w)) => Sample (Strict.WriterT w m a) where defined = Strict.WriterT . defined
instance (Sample r, Shaped (m a)) => Shaped (ReaderT r m a) where shape seed = shape seed . runReaderT
instance (Sample r, Sample (m a)) => Sample (ReaderT r m a) where defined = ReaderT . sampleFunction sample
instance (Sample s, Shaped (m (a, s))) => Shaped (Lazy.StateT s m a) where shape seed = shape seed . Lazy.runStateT
instance (Sample s, Sample (m (a, s))) => Sample (Lazy.StateT s m a) where defined = Lazy.StateT . sampleFunction sample
instance (Sample s, Shaped (m (a, s))) => Shaped (Strict.StateT s m a) where shape seed = shape seed . Strict.runStateT
instance (Sample s, Sample (m (a, s))) => Sample (Strict.StateT s m a) where defined = Strict.StateT . sampleFunction sample

instance (Sample r, Sample s, Shaped (m (a, s, w))) => Shaped (Lazy.RWST r w s m a) where
  shape seed = shape seed . Lazy.runRWST

instance (Sample r, Sample s, Sample (m (a, s, w))) => Sample (Lazy.RWST r w s m a) where
  defined = Lazy.RWST . sampleFunction (sampleFunction sample)

instance (Sample r, Sample s, Shaped (m (a, s, w))) => Shaped (Strict.RWST r w s m a) where
  shape seed = shape seed . Strict.runRWST

instance (Sample r, Sample s, Sample (m (a, s, w))) => Sample (Strict.RWST r w s m a) where
  defined = Strict.RWST . sampleFunction (sampleFunction sample)

instance (Shaped a, Sample (m r)) => Shaped (ContT r m a) where
  shape seed m = shape seed (runContT m (sampleFunction sample seed))

instance (Sample a, Sample (m r)) => Sample (ContT r m a) where
  defined seed = ContT (\continue -> if below 4 seed == 0 then defined seed else continue (sample seed))

-- | A finite list of elements that may be undefined.
elements :: Sample a => Seed -> [a]
elements seed = zipWith (\_ next -> sample (fst (split next))) (listOf id (total seed)) (iterate (snd . split) seed)

entries :: (Sample k, Sample a) => Seed -> [(k, a)]
entries seed = zip (definedList (total seed)) (map (sample . fst . split) (iterate (snd . split) seed))

instance (Shaped k, Shaped a) => Shaped (Map.Map k a) where shape seed = shape seed . Map.toList
instance (Ord k, Sample k, Sample a) => Sample (Map.Map k a) where defined = Map.fromList . entries
instance Shaped a => Shaped (IntMap.IntMap a) where shape seed = shape seed . IntMap.toList
instance Sample a => Sample (IntMap.IntMap a) where defined = IntMap.fromList . entries
instance (Ord a, Show a, Sample a) => Sample (Set.Set a) where defined = Set.fromList . defined . total
instance Sample IntSet.IntSet where defined = IntSet.fromList . defined . total
instance Shaped a => Shaped (Seq.Seq a) where shape seed = shape seed . toList
instance Sample a => Sample (Seq.Seq a) where defined = Seq.fromList . elements
instance Shaped a => Shaped (Vector.Vector a) where shape seed = shape seed . toList
instance Sample a => Sample (Vector.Vector a) where defined = Vector.fromList . elements
instance (Unboxed.Unbox a, Show a, Sample a) => Sample (Unboxed.Vector a) where defined = Unboxed.fromList . defined . total
instance Sample Text.Text where defined = Text.pack . defined . total
instance Sample LazyText.Text where defined = LazyText.pack . defined . total
instance Sample TextBuilder.Builder where defined = fromString . defined . total
instance Sample a => Sample (DList.DList a) where defined = DList.fromList . elements
instance Shaped a => Shaped (DList.DList a) where shape seed = shape seed . DList.toList
instance Sample Scientific where defined seed = case defined (total seed) of (a, b, e) -> scientific (a * 25 + b) (e - 3)
instance Sample Version where defined = uncurry Version . defined . total

instance Sample Bytes.ByteString where defined = fromString . defined . total
instance Sample LazyBytes.ByteString where defined = LazyBytes.fromChunks . take 3 . defined . total
instance Sample Short.ShortByteString where defined = Short.toShort . defined
instance Sample Builder.Builder where defined = Builder.byteString . defined
instance Shaped Builder.Builder where shape seed = shape seed . Builder.toLazyByteString

-- The order of hashes is not specified.
instance (Ord k, Shaped k, Shaped a) => Shaped (HashMap.HashMap k a) where shape seed = shape seed . sortOn fst . HashMap.toList
instance (Ord k, Hashable k, Sample k, Sample a) => Sample (HashMap.HashMap k a) where defined = HashMap.fromList . entries
instance (Ord a, Shaped a) => Shaped (HashSet.HashSet a) where shape seed = shape seed . sort . HashSet.toList
instance (Ord a, Hashable a, Sample a) => Sample (HashSet.HashSet a) where defined = HashSet.fromList . defined . total

instance Shaped Pretty.Doc where
  shape seed doc = shape seed [Pretty.renderStyle (Pretty.Style Pretty.PageMode width 1.25) doc | width <- [6, 15, 40]]

instance Sample Pretty.Doc where
  defined = grow (3 :: Int) . total
    where
      grow depth seed
        | depth == 0 || below 5 seed == 0 = oneOf (Pretty.empty : map Pretty.text ["", "a", "bc", "def", "ghijk"]) left
        | otherwise = Pretty.nest (oneOf [0, 0, 0, 2, 5, -1] right) (oneOf joins left (map (grow (depth - 1)) children))
        where
          (left, right) = split seed
          children = take (1 + below 4 (snd (split left))) (map (fst . split) (iterate (snd . split) right))
      joins = [Pretty.hcat, Pretty.hsep, Pretty.vcat, foldr1 (Pretty.$+$), Pretty.sep, Pretty.sep, Pretty.cat, Pretty.fsep, Pretty.fcat]

instance Sample Pretty.Style where
  defined seed = Pretty.Style (oneOf [Pretty.PageMode, Pretty.ZigZagMode, Pretty.LeftMode, Pretty.OneLineMode] seed) 16 2

instance Shaped a => Shaped (Tree a) where
  shape seed = within (3 :: Int)
    where
      within 0 _ = Text ".."
      within depth (Node x children) = parts "Node" [shape seed x, listShape (within (depth - 1)) (take 4 children)]

instance Sample a => Sample (Tree a) where
  defined = grow 3
    where
      grow most seed = Node (sample seed) (map (grow (most - 1)) (take (below most seed) (iterate (snd . split) (fst (split seed)))))

sampleArray :: (IArray array e, Ix i, Sample i, Sample e) => Seed -> array i e
sampleArray seed = listArray (min a b, max a b) (map (sample . fst . split) (iterate (snd . split) seed))
  where
    (a, b) = defined (total seed)

instance (i ~ Int, Show e, Sample e) => Sample (Array i e) where defined = sampleArray
instance (i ~ Int, IArray UArray e, Show e, Sample e) => Sample (UArray i e) where defined = sampleArray . total

instance (Eq a, Sample a) => Shaped (Split.Splitter a) where shape seed = shape seed . Split.split
instance (Eq a, Sample a) => Sample (Split.Splitter a) where
  defined seed = oneOf [id, Split.dropDelims, Split.condense, Split.keepDelimsL, Split.dropBlanks] seed (Split.oneOf (defined (total seed)))

instance Sample Day where defined seed = ModifiedJulianDay (toInteger (below 900 seed) + oneOf [58500, 51200, -679000] (fst (split seed)))
instance Sample DayOfWeek where defined = oneOf [Monday .. Sunday]
instance Sample DiffTime where defined = oneOf [0, 0.25, 59, 3600, 86399.5]
instance Sample NominalDiffTime where defined = oneOf [0, -0.25, 59, 3600, 86400, -1e6]
instance Sample TimeOfDay where defined = timeToTimeOfDay . defined
instance Sample TimeZone where defined = oneOf [utc, minutesToTimeZone (-90), TimeZone 120 True "CEST"]
instance Sample UTCTime where defined = uncurry UTCTime . defined . total
instance Sample LocalTime where defined = uncurry LocalTime . defined . total
instance Sample ZonedTime where defined = uncurry ZonedTime . defined . total
instance Sample CalendarDiffDays where defined = uncurry CalendarDiffDays . defined . total
instance Sample SourcePos where defined seed = case defined (total seed) of (name, line, column) -> newPos name line column

-- Every parser consumes something, so that repeating it ends. Each is tried on several texts.
onTexts :: Shaped a => Seed -> (String -> a) -> Shape
onTexts seed run = listShape (\text -> parts (show text) [shape seed (run text)]) [oneOf texts seed, oneOf texts (fst (split seed))]
  where
    texts = ["", "a", "ab", "aab", "abab", "ba", "bbc", "1 a", " \n12.5", "-3,b"]

instance Shaped a => Shaped (ReadP.ReadP a) where shape seed = onTexts seed . ReadP.readP_to_S
instance Sample a => Sample (ReadP.ReadP a) where
  defined seed = defined (total seed) <$ oneOf [ReadP.string "a", ReadP.string "b", ReadP.munch1 (< 'c'), ReadP.many1 ReadP.get] (fst (split seed))

instance (s ~ String, u ~ (), m ~ Identity, Shaped a) => Shaped (Parsec.ParsecT s u m a) where
  shape seed p = onTexts seed (Parsec.parse ((,) <$> p <*> Parsec.getInput) "")

instance (s ~ String, u ~ (), m ~ Identity, Sample a) => Sample (Parsec.ParsecT s u m a) where
  defined seed = defined (total seed) <$ oneOf [Parsec.string "a", Parsec.string "ab", Parsec.many1 (Parsec.char 'b'), pure <$> Parsec.letter] (fst (split seed))
  sample = defined

instance Shaped a => Shaped (Attoparsec.Parser a) where
  shape seed p = onTexts seed (Attoparsec.parseOnly ((,) <$> p <*> Attoparsec.takeText) . Text.pack)

instance Sample a => Sample (Attoparsec.Parser a) where
  defined seed = defined (total seed) <$ oneOf [Attoparsec.char 'a', Attoparsec.anyChar *> Attoparsec.char 'b', Attoparsec.letter] (fst (split seed))
  sample = defined
