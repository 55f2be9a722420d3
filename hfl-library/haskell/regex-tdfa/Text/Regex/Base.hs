{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | Making regular expressions, and the forms in which a match can be asked for.
module Text.Regex.Base
  ( MatchOffset, MatchLength, MatchArray, MatchText, MatchResult (..), Extract (..)
  , RegexOptions (..), RegexMaker (..), RegexLike (..), RegexContext (..)
  , AllMatches (..), AllSubmatches (..), AllTextMatches (..), AllTextSubmatches (..)
  ) where

import Data.Array
import Data.ByteString qualified as Bytes
import Data.ByteString.Lazy qualified as LazyBytes
import Data.Maybe (fromMaybe, isJust, listToMaybe)
import Data.Text qualified as Text
import Data.Text.Lazy qualified as LazyText

type MatchOffset = Int
type MatchLength = Int
type MatchArray = Array Int (MatchOffset, MatchLength)
type MatchText source = Array Int (source, (MatchOffset, MatchLength))

data MatchResult a = MR {mrBefore :: a, mrMatch :: a, mrAfter :: a, mrSubList :: [a], mrSubs :: Array Int a}

newtype AllMatches f b = AllMatches {getAllMatches :: f b}
newtype AllSubmatches f b = AllSubmatches {getAllSubmatches :: f b}
newtype AllTextMatches f b = AllTextMatches {getAllTextMatches :: f b}
newtype AllTextSubmatches f b = AllTextSubmatches {getAllTextSubmatches :: f b}

class Extract source where
  before, after :: Int -> source -> source
  empty :: source
  extract :: (Int, Int) -> source -> source
  extract (offset, n) = before n . after offset

instance Extract String where { before = take; after = drop; empty = mempty }
instance Extract Text.Text where { before = Text.take; after = Text.drop; empty = mempty }
instance Extract Bytes.ByteString where { before = Bytes.take; after = Bytes.drop; empty = mempty }
instance Extract LazyText.Text where { before = LazyText.take . toEnum; after = LazyText.drop . toEnum; empty = mempty }
instance Extract LazyBytes.ByteString where { before = LazyBytes.take . toEnum; after = LazyBytes.drop . toEnum; empty = mempty }

class RegexOptions regex compOpt execOpt | regex -> compOpt execOpt, compOpt -> regex execOpt, execOpt -> regex compOpt where
  blankCompOpt, defaultCompOpt :: compOpt
  blankExecOpt, defaultExecOpt :: execOpt
  setExecOpts :: execOpt -> regex -> regex
  getExecOpts :: regex -> execOpt

class RegexOptions regex compOpt execOpt => RegexMaker regex compOpt execOpt source | regex -> compOpt execOpt, compOpt -> regex execOpt, execOpt -> regex compOpt where
  makeRegex :: source -> regex
  makeRegexOpts :: compOpt -> execOpt -> source -> regex
  makeRegexM :: MonadFail m => source -> m regex
  makeRegexOptsM :: MonadFail m => compOpt -> execOpt -> source -> m regex
  makeRegex = makeRegexOpts defaultCompOpt defaultExecOpt
  makeRegexOpts compiling executing = fromMaybe (error "makeRegexOpts failed") . makeRegexOptsM compiling executing
  makeRegexM = makeRegexOptsM defaultCompOpt defaultExecOpt
  makeRegexOptsM compiling executing = return . makeRegexOpts compiling executing

class Extract source => RegexLike regex source where
  matchOnce :: regex -> source -> Maybe MatchArray
  matchAll :: regex -> source -> [MatchArray]
  matchCount :: regex -> source -> Int
  matchTest :: regex -> source -> Bool
  matchAllText :: regex -> source -> [MatchText source]
  matchOnceText :: regex -> source -> Maybe (source, MatchText source, source)
  matchOnce regex = listToMaybe . matchAll regex
  matchAll regex = map (fmap snd) . matchAllText regex
  matchCount regex = length . matchAll regex
  matchTest regex = isJust . matchOnce regex
  matchAllText regex source = map (withTexts source) (matchAll regex source)
  matchOnceText regex source = around <$> matchOnce regex source
    where
      around found = let (offset, n) = found ! 0 in (before offset source, withTexts source found, after (offset + n) source)

withTexts :: Extract source => source -> MatchArray -> MatchText source
withTexts source = fmap (\stretch -> (extract stretch source, stretch))

class RegexLike regex source => RegexContext regex source target where
  match :: regex -> source -> target
  matchM :: MonadFail m => regex -> source -> m target
  matchM regex source = if matchTest regex source then return (match regex source) else fail "regex failed to match"

-- | The parts of the first match, which are empty if there is none.
parts :: RegexLike regex b => regex -> b -> (b, MatchText b, b)
parts regex source = fromMaybe (source, listArray (1, 0) [], empty) (matchOnceText regex source)

texts :: MatchText b -> [b]
texts = map fst . elems

instance RegexLike a b => RegexContext a b Bool where { match = matchTest; matchM regex = return . matchTest regex }
instance RegexLike a b => RegexContext a b Int where { match = matchCount; matchM regex = return . matchCount regex }
instance RegexLike a b => RegexContext a b () where match _ _ = ()
instance RegexLike a b => RegexContext a b (MatchOffset, MatchLength) where match regex = maybe (-1, 0) (! 0) . matchOnce regex
instance RegexLike a b => RegexContext a b MatchArray where match regex = fromMaybe (listArray (1, 0) []) . matchOnce regex
instance RegexLike a b => RegexContext a b [MatchArray] where match = matchAll
instance RegexLike a b => RegexContext a b [[b]] where match regex = map texts . matchAllText regex
instance RegexLike a b => RegexContext a b (AllMatches [] (MatchOffset, MatchLength)) where match regex = AllMatches . map (! 0) . matchAll regex
instance RegexLike a b => RegexContext a b (AllSubmatches [] (MatchOffset, MatchLength)) where match regex = AllSubmatches . foldMap elems . matchOnce regex
instance RegexLike a b => RegexContext a b (AllTextMatches [] b) where match regex = AllTextMatches . map (fst . (! 0)) . matchAllText regex

instance RegexLike a b => RegexContext a b (AllTextSubmatches [] b) where
  match regex source = case parts regex source of (_, found, _) -> AllTextSubmatches (texts found)

instance RegexLike a b => RegexContext a b (b, b, b) where
  match regex source = case match regex source of MR front whole back _ _ -> (front, whole, back)

instance RegexLike a b => RegexContext a b (b, b, b, [b]) where
  match regex source = case match regex source of MR front whole back groups _ -> (front, whole, back, groups)

instance RegexLike a b => RegexContext a b (MatchResult b) where
  match regex source = case parts regex source of
    (front, found, back) -> MR front (foldr const empty (texts found)) back (drop 1 (texts found)) (fmap fst found)
