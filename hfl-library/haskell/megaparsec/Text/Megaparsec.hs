-- | Parsers with typed errors: running them, and the combinators that need no particular token.
module Text.Megaparsec
  ( module Exported, State (..), PosState (..), ParsecT, MonadParsec (..), Parsec, parse, parseMaybe, parseTest
  , runParser, runParser', runParserT, runParserT', failure, fancyFailure, unexpected, customFailure, region
  , registerParseError, registerFailure, registerFancyFailure, single, satisfy, anySingle, anySingleBut, oneOf, noneOf
  , chunk, (<?>), match, takeRest, atEnd, getInput, setInput, getSourcePos, getOffset, setOffset, setParserState
  ) where

import Control.Monad (guard)
import Control.Monad.Combinators as Exported
import Data.Functor.Identity (Identity (..))
import Data.List (sortOn)
import Data.List.NonEmpty (NonEmpty (..))
import Data.List.NonEmpty qualified as NonEmpty
import Data.Proxy (Proxy (..))
import Data.Set (Set)
import Data.Set qualified as Set
import Hfl.Megaparsec.Parser
import Hfl.Megaparsec.Stream (PosState (..))
import Text.Megaparsec.Error as Exported
import Text.Megaparsec.Pos as Exported
import Text.Megaparsec.Stream as Exported

infix 0 <?>

type Parsec e s = ParsecT e s Identity

parse, runParser :: Parsec e s a -> String -> s -> Either (ParseErrorBundle s e) a
parse = runParser
runParser p name = runIdentity . runParserT p name

parseMaybe :: (Ord e, Stream s) => Parsec e s a -> s -> Maybe a
parseMaybe p = either (const Nothing) Just . parse (p <* eof) ""

parseTest :: (ShowErrorComponent e, Show a, VisualStream s, TraversableStream s) => Parsec e s a -> s -> IO ()
parseTest p = either (putStr . errorBundlePretty) print . parse p ""

runParser' :: Parsec e s a -> State s e -> (State s e, Either (ParseErrorBundle s e) a)
runParser' p = runIdentity . runParserT' p

runParserT :: Monad m => ParsecT e s m a -> String -> s -> m (Either (ParseErrorBundle s e) a)
runParserT p name input = snd <$> runParserT' p (State input 0 (PosState input 0 (initialPos name) defaultTabWidth "") [])

runParserT' :: Monad m => ParsecT e s m a -> State s e -> m (State s e, Either (ParseErrorBundle s e) a)
runParserT' p start = reply p start (return . conclude)
  where
    conclude (Parsed _ state _ x) = (state, if null (stateParseErrors state) then Right x else bundle (stateParseErrors state))
    conclude (Stuck _ state problem) = (state, bundle (problem : stateParseErrors state))
    bundle errors = Left (ParseErrorBundle (NonEmpty.fromList (sortOn errorOffset errors)) (statePosState start))

failure :: MonadParsec e s m => Maybe (ErrorItem (Token s)) -> Set (ErrorItem (Token s)) -> m a
failure found wanted = getOffset >>= \at -> parseError (TrivialError at found wanted)

fancyFailure :: MonadParsec e s m => Set (ErrorFancy e) -> m a
fancyFailure problems = getOffset >>= \at -> parseError (FancyError at problems)

unexpected :: MonadParsec e s m => ErrorItem (Token s) -> m a
unexpected item = failure (Just item) Set.empty

customFailure :: MonadParsec e s m => e -> m a
customFailure = fancyFailure . Set.singleton . ErrorCustom

region :: MonadParsec e s m => (ParseError s e -> ParseError s e) -> m a -> m a
region change p = do
  earlier <- stateParseErrors <$> getParserState
  onErrors (const [])
  outcome <- observing p
  onErrors ((++ earlier) . map change)
  either (parseError . change) return outcome

onErrors :: MonadParsec e s m => ([ParseError s e] -> [ParseError s e]) -> m ()
onErrors change = updateParserState (\state -> state {stateParseErrors = change (stateParseErrors state)})

registerParseError :: MonadParsec e s m => ParseError s e -> m ()
registerParseError problem = onErrors (problem :)

registerFailure :: MonadParsec e s m => Maybe (ErrorItem (Token s)) -> Set (ErrorItem (Token s)) -> m ()
registerFailure found wanted = getOffset >>= \at -> registerParseError (TrivialError at found wanted)

registerFancyFailure :: MonadParsec e s m => Set (ErrorFancy e) -> m ()
registerFancyFailure problems = getOffset >>= \at -> registerParseError (FancyError at problems)

single, anySingleBut :: MonadParsec e s m => Token s -> m (Token s)
single wanted = token (\next -> next <$ guard (next == wanted)) (Set.singleton (Tokens (wanted :| [])))
anySingleBut unwanted = satisfy (/= unwanted)

satisfy :: MonadParsec e s m => (Token s -> Bool) -> m (Token s)
satisfy wanted = token (\next -> next <$ guard (wanted next)) Set.empty

anySingle :: MonadParsec e s m => m (Token s)
anySingle = token Just Set.empty

oneOf, noneOf :: (Foldable f, MonadParsec e s m) => f (Token s) -> m (Token s)
oneOf these = satisfy (`elem` these)
noneOf these = satisfy (`notElem` these)

chunk :: MonadParsec e s m => Tokens s -> m (Tokens s)
chunk = tokens (==)

(<?>) :: MonadParsec e s m => m a -> String -> m a
(<?>) = flip label

match :: forall e s m a. MonadParsec e s m => m a -> m (Tokens s, a)
match p = do
  State input start _ _ <- getParserState
  x <- p
  end <- getOffset
  return (maybe (tokensToChunk (Proxy @s) []) fst (takeN_ (end - start) input), x)

takeRest :: MonadParsec e s m => m (Tokens s)
takeRest = takeWhileP Nothing (const True)

atEnd :: MonadParsec e s m => m Bool
atEnd = option False (True <$ hidden eof)

getInput :: MonadParsec e s m => m s
getInput = stateInput <$> getParserState

setInput :: MonadParsec e s m => s -> m ()
setInput input = updateParserState (\state -> state {stateInput = input})

getSourcePos :: (TraversableStream s, MonadParsec e s m) => m SourcePos
getSourcePos = do
  state <- getParserState
  let place = reachOffsetNoLine (stateOffset state) (statePosState state)
  pstateSourcePos place <$ setParserState state {statePosState = place}

getOffset :: MonadParsec e s m => m Int
getOffset = stateOffset <$> getParserState

setOffset :: MonadParsec e s m => Int -> m ()
setOffset offset = updateParserState (\state -> state {stateOffset = offset})

setParserState :: MonadParsec e s m => State s e -> m ()
setParserState = updateParserState . const
