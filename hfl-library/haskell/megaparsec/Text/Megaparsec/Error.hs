{-# LANGUAGE TypeFamilies, UndecidableInstances #-}

-- | Parse errors, and their text.
module Text.Megaparsec.Error
  ( ErrorItem (..), ErrorFancy (..), ParseError (..), mapParseError, errorOffset, setErrorOffset, ParseErrorBundle (..), attachSourcePos
  , ShowErrorComponent (..), errorBundlePretty, parseErrorPretty, parseErrorTextPretty, showErrorItem
  ) where

import Control.Exception (Exception (..))
import Data.Foldable (toList)
import Data.List (intercalate)
import Data.List.NonEmpty (NonEmpty)
import Data.Proxy (Proxy (..))
import Data.Set (Set)
import Data.Set qualified as Set
import Data.Traversable (mapAccumL)
import Data.Tuple (swap)
import Data.Typeable (Typeable)
import Data.Void (Void, absurd)
import Hfl.Megaparsec.Stream
import Text.Megaparsec.Pos

data ErrorItem t = Tokens (NonEmpty t) | Label (NonEmpty Char) | EndOfInput
  deriving (Eq, Ord, Show, Read, Functor)

data ErrorFancy e = ErrorFail String | ErrorIndentation Ordering Pos Pos | ErrorCustom e
  deriving (Eq, Ord, Show, Read, Functor)

data ParseError s e
  = TrivialError Int (Maybe (ErrorItem (Token s))) (Set (ErrorItem (Token s)))
  | FancyError Int (Set (ErrorFancy e))

deriving instance (Eq (Token s), Eq e) => Eq (ParseError s e)
deriving instance (Show (Token s), Show e) => Show (ParseError s e)

-- | The error that got further wins, and then a fancy one.
instance (Stream s, Ord e) => Semigroup (ParseError s e) where
  one <> other = case (compare (errorOffset one) (errorOffset other), one, other) of
    (EQ, TrivialError at found wanted, TrivialError _ found' wanted') -> TrivialError at (max found found') (wanted <> wanted')
    (EQ, FancyError at problems, FancyError _ problems') -> FancyError at (problems <> problems')
    (EQ, FancyError {}, _) -> one
    (GT, _, _) -> one
    _ -> other

instance (Stream s, Ord e) => Monoid (ParseError s e) where
  mempty = TrivialError 0 Nothing Set.empty

instance (Show (Token s), Show e, ShowErrorComponent e, VisualStream s, Typeable s, Typeable e) => Exception (ParseError s e) where
  displayException = parseErrorPretty

mapParseError :: Ord e' => (e -> e') -> ParseError s e -> ParseError s e'
mapParseError _ (TrivialError at found wanted) = TrivialError at found wanted
mapParseError change (FancyError at problems) = FancyError at (Set.map (fmap change) problems)

errorOffset :: ParseError s e -> Int
errorOffset (TrivialError at _ _) = at
errorOffset (FancyError at _) = at

setErrorOffset :: Int -> ParseError s e -> ParseError s e
setErrorOffset at (TrivialError _ found wanted) = TrivialError at found wanted
setErrorOffset at (FancyError _ problems) = FancyError at problems

data ParseErrorBundle s e = ParseErrorBundle {bundleErrors :: NonEmpty (ParseError s e), bundlePosState :: PosState s}

deriving instance (Eq s, Eq (Token s), Eq e) => Eq (ParseErrorBundle s e)
deriving instance (Show s, Show (Token s), Show e) => Show (ParseErrorBundle s e)

instance (Show s, Show (Token s), Show e, ShowErrorComponent e, VisualStream s, TraversableStream s, Typeable s, Typeable e) => Exception (ParseErrorBundle s e) where
  displayException = errorBundlePretty

attachSourcePos :: (Traversable t, TraversableStream s) => (a -> Int) -> t a -> PosState s -> (t (a, SourcePos), PosState s)
attachSourcePos offsetOf items start = swap (mapAccumL place start items)
  where place earlier item = let now = reachOffsetNoLine (offsetOf item) earlier in (now, (item, pstateSourcePos now))

class Ord a => ShowErrorComponent a where
  showErrorComponent :: a -> String
  errorComponentLen :: a -> Int
  errorComponentLen _ = 1

instance ShowErrorComponent Void where
  showErrorComponent = absurd

errorBundlePretty :: forall s e. (VisualStream s, TraversableStream s, ShowErrorComponent e) => ParseErrorBundle s e -> String
errorBundlePretty (ParseErrorBundle errors start) = intercalate "\n" (snd (mapAccumL describe start (toList errors)))
  where
    describe earlier problem =
      let (line, now) = reachOffset (errorOffset problem) earlier
          place = pstateSourcePos now
      in (now, sourcePosPretty place ++ ":\n" ++ foldMap (excerpt place (width problem)) line ++ parseErrorTextPretty problem)
    width :: ParseError s e -> Int
    width (TrivialError _ found _) = maybe 1 (\item -> case item of Tokens these -> tokensLength (Proxy @s) these; _ -> 1) found
    width (FancyError _ problems) = maximum (1 : [errorComponentLen custom | ErrorCustom custom <- toList problems])

excerpt :: SourcePos -> Int -> String -> String
excerpt (SourcePos _ row column) width line = unlines [margin, number ++ " | " ++ line, margin ++ " " ++ pointer]
  where
    number = show (unPos row)
    margin = (' ' <$ number) ++ " |"
    before = unPos column - 1
    carets = min width (length line - before + 1)
    pointer = if carets > 0 then replicate before ' ' ++ replicate carets '^' else ""

parseErrorPretty, parseErrorTextPretty :: forall s e. (VisualStream s, ShowErrorComponent e) => ParseError s e -> String
parseErrorPretty problem = "offset=" ++ show (errorOffset problem) ++ ":\n" ++ parseErrorTextPretty problem
parseErrorTextPretty (TrivialError _ found wanted)
  | null found && null wanted = "unknown parse error\n"
  | otherwise = listing "unexpected " (toList found) ++ listing "expecting " (toList wanted)
  where
    listing heading items = case Set.toAscList (Set.fromList (map (showErrorItem (Proxy @s)) items)) of
      [] -> ""
      names | length names <= 2 -> heading ++ intercalate " or " names ++ "\n"
      names -> heading ++ concatMap (++ ", ") (init names) ++ "or " ++ last names ++ "\n"
parseErrorTextPretty (FancyError _ problems) = if null problems then "unknown fancy parse error\n" else unlines (map fancy (toList problems))
  where
    fancy (ErrorFail message) = message
    fancy (ErrorCustom custom) = showErrorComponent custom
    fancy (ErrorIndentation order wanted found) =
      concat ["incorrect indentation (got ", show (unPos found), ", should be ", relation order, show (unPos wanted), ")"]
    relation order = ["less than ", "equal to ", "greater than "] !! fromEnum order

showErrorItem :: VisualStream s => Proxy s -> ErrorItem (Token s) -> String
showErrorItem proxy (Tokens these) = showTokens proxy these
showErrorItem _ (Label name) = toList name
showErrorItem _ EndOfInput = "end of input"
