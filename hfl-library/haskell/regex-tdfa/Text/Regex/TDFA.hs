{-# LANGUAGE UndecidableInstances #-}

-- | POSIX's extended regular expressions, on every kind of string.
module Text.Regex.TDFA ((=~), (=~~), Regex, CompOption (..), ExecOption (..), module Text.Regex.Base) where

import Data.ByteString.Char8 qualified as Bytes
import Data.ByteString.Lazy.Char8 qualified as LazyBytes
import Data.Text qualified as Text
import Data.Text.Lazy qualified as LazyText
import Hfl.Regex.Match
import Hfl.Regex.Syntax
import Text.Regex.Base

data Regex = Regex Pattern Int ExecOption

data CompOption = CompOption {caseSensitive, multiline, rightAssoc, newSyntax, lastStarGreedy :: Bool}
  deriving (Read, Show)

newtype ExecOption = ExecOption {captureGroups :: Bool}
  deriving (Read, Show)

(=~) :: (RegexMaker Regex CompOption ExecOption source, RegexContext Regex source1 target) => source1 -> source -> target
text =~ written = match (makeRegex written :: Regex) text

(=~~) :: (RegexMaker Regex CompOption ExecOption source, RegexContext Regex source1 target, MonadFail m) => source1 -> source -> m target
text =~~ written = makeRegexM written >>= \(regex :: Regex) -> matchM regex text

instance RegexOptions Regex CompOption ExecOption where
  blankCompOpt = CompOption True False True False False
  defaultCompOpt = blankCompOpt {multiline = True, newSyntax = True}
  blankExecOpt = ExecOption True
  defaultExecOpt = blankExecOpt
  setExecOpts executing (Regex whole groups _) = Regex whole groups executing
  getExecOpts (Regex _ _ executing) = executing

instance RegexMaker Regex CompOption ExecOption String where
  makeRegexOpts compiling executing = either error id . compile compiling executing
  makeRegexOptsM compiling executing = either fail return . compile compiling executing

compile :: CompOption -> ExecOption -> String -> Either String Regex
compile options executing written = case parsePattern (Dialect (not (caseSensitive options)) (multiline options) (newSyntax options)) written of
  Just (whole, groups) -> Right (Regex whole groups executing)
  Nothing -> Left ("Text.Regex.TDFA: " ++ show written ++ " is not a regular expression")

instance RegexMaker Regex CompOption ExecOption Text.Text where makeRegexOptsM c e = makeRegexOptsM c e . Text.unpack
instance RegexMaker Regex CompOption ExecOption LazyText.Text where makeRegexOptsM c e = makeRegexOptsM c e . LazyText.unpack
instance RegexMaker Regex CompOption ExecOption Bytes.ByteString where makeRegexOptsM c e = makeRegexOptsM c e . Bytes.unpack
instance RegexMaker Regex CompOption ExecOption LazyBytes.ByteString where makeRegexOptsM c e = makeRegexOptsM c e . LazyBytes.unpack

instance RegexLike Regex String where matchAll (Regex whole groups executing) = matches whole (if captureGroups executing then groups else 0)
instance RegexLike Regex Text.Text where matchAll regex = matchAll regex . Text.unpack
instance RegexLike Regex LazyText.Text where matchAll regex = matchAll regex . LazyText.unpack
instance RegexLike Regex Bytes.ByteString where matchAll regex = matchAll regex . Bytes.unpack
instance RegexLike Regex LazyBytes.ByteString where matchAll regex = matchAll regex . LazyBytes.unpack

firstMatch :: RegexLike Regex source => Regex -> source -> source
firstMatch regex source = extract (match regex source) source

instance RegexContext Regex String String where match = firstMatch
instance RegexContext Regex Text.Text Text.Text where match = firstMatch
instance RegexContext Regex LazyText.Text LazyText.Text where match = firstMatch
instance RegexContext Regex Bytes.ByteString Bytes.ByteString where match = firstMatch
instance RegexContext Regex LazyBytes.ByteString LazyBytes.ByteString where match = firstMatch
