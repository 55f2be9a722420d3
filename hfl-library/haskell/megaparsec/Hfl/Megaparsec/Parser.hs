{-# LANGUAGE FunctionalDependencies, TypeFamilies, UndecidableInstances #-}

-- | The representation of a parser, and the operations that all others are made of.
module Hfl.Megaparsec.Parser (ParsecT (..), Reply (..), State (..), MonadParsec (..)) where

import Control.Applicative (Alternative (..), liftA2)
import Control.Monad (MonadPlus, ap)
import Control.Monad.Error.Class (MonadError (..))
import Control.Monad.IO.Class (MonadIO (..))
import Control.Monad.Reader.Class (MonadReader (..))
import Control.Monad.State.Class (MonadState (..))
import Control.Monad.Trans.Class (MonadTrans (..))
import Data.List.NonEmpty (NonEmpty (..), nonEmpty)
import Data.List.NonEmpty qualified as NonEmpty
import Data.Proxy (Proxy (..))
import Data.Set (Set)
import Data.Set qualified as Set
import Data.String (IsString (..))
import Hfl.Megaparsec.Stream
import Text.Megaparsec.Error

data State s e = State {stateInput :: s, stateOffset :: !Int, statePosState :: PosState s, stateParseErrors :: [ParseError s e]}

deriving instance (Eq (ParseError s e), Eq s) => Eq (State s e)
deriving instance (Show (ParseError s e), Show s) => Show (State s e)

-- | What else would have fitted where a parser stopped, should the next one fail there.
type Hints s = Set (ErrorItem (Token s))

-- | Each says first whether input was consumed.
data Reply e s a = Parsed !Bool (State s e) (Hints s) a | Stuck !Bool (State s e) (ParseError s e)

newtype ParsecT e s m a = ParsecT {reply :: forall r. State s e -> (Reply e s a -> m r) -> m r}

immediate :: (State s e -> Reply e s a) -> ParsecT e s m a
immediate decide = ParsecT (\state done -> done $! decide state)

-- | Changes a reply, given the state before it.
revising :: (State s e -> Reply e s a -> Reply e s b) -> ParsecT e s m a -> ParsecT e s m b
revising change p = ParsecT (\state done -> reply p state (\outcome -> done $! change state outcome))

hintsAt :: State s e -> ParseError s e -> Hints s
hintsAt state (TrivialError at _ wanted) | at == stateOffset state = wanted
hintsAt _ _ = Set.empty

-- | The reply of a parser that ran after one which left these hints.
after :: Stream s => Bool -> Hints s -> Reply e s a -> Reply e s a
after moved hints outcome = case outcome of
  Parsed False state more x -> Parsed moved state (hints <> more) x
  Stuck False state (TrivialError at found wanted) -> Stuck moved state (TrivialError at found (wanted <> hints))
  Stuck False state fancy -> Stuck moved state fancy
  _ -> outcome

instance Functor (ParsecT e s m) where
  fmap f = revising $ \_ outcome -> case outcome of
    Parsed moved state hints x -> Parsed moved state hints (f x)
    Stuck moved state problem -> Stuck moved state problem

instance Stream s => Applicative (ParsecT e s m) where
  pure x = immediate (\state -> Parsed False state Set.empty x)
  (<*>) = ap
  p *> q = p >>= const q

instance Stream s => Monad (ParsecT e s m) where
  p >>= next = ParsecT $ \start done -> reply p start $ \outcome -> case outcome of
    Parsed moved state hints x -> reply (next x) state (\later -> done $! after moved hints later)
    Stuck moved state problem -> done (Stuck moved state problem)

instance Stream s => MonadFail (ParsecT e s m) where
  fail message = immediate (\state -> Stuck False state (FancyError (stateOffset state) (Set.singleton (ErrorFail message))))

instance (Ord e, Stream s) => Alternative (ParsecT e s m) where
  empty = immediate (\state -> stuck state Nothing Set.empty)
  p <|> q = ParsecT $ \start done -> reply p start $ \outcome -> case outcome of
    Stuck False reached first -> reply q start $ \other -> done $! case other of
      Parsed False state hints x -> Parsed False state (hintsAt state first <> hints) x
      Stuck moved state second -> Stuck moved (if stateOffset reached > stateOffset state then reached else state) (second <> first)
      _ -> other
    _ -> done outcome

instance (Ord e, Stream s) => MonadPlus (ParsecT e s m)

instance (Stream s, Semigroup a) => Semigroup (ParsecT e s m a) where
  (<>) = liftA2 (<>)

instance (Stream s, Monoid a) => Monoid (ParsecT e s m a) where
  mempty = pure mempty

instance (a ~ Tokens s, IsString a, Stream s, Ord e) => IsString (ParsecT e s m a) where
  fromString = tokens (==) . fromString

instance MonadTrans (ParsecT e s) where
  lift action = ParsecT (\state done -> action >>= done . Parsed False state Set.empty)

instance (Stream s, MonadIO m) => MonadIO (ParsecT e s m) where
  liftIO = lift . liftIO

instance (Stream s, MonadState v m) => MonadState v (ParsecT e s m) where
  state = lift . state

instance (Stream s, MonadReader r m) => MonadReader r (ParsecT e s m) where
  ask = lift ask
  local change p = ParsecT (\start done -> local change (reply p start return) >>= done)

instance (Stream s, MonadError x m) => MonadError x (ParsecT e s m) where
  throwError = lift . throwError
  catchError p handler = ParsecT (\start done -> catchError (reply p start return) (\thrown -> reply (handler thrown) start return) >>= done)

class (Stream s, MonadPlus m) => MonadParsec e s m | m -> e s where
  parseError :: ParseError s e -> m a
  label :: String -> m a -> m a
  hidden, try, lookAhead :: m a -> m a
  hidden = label ""
  notFollowedBy :: m a -> m ()
  withRecovery :: (ParseError s e -> m a) -> m a -> m a
  observing :: m a -> m (Either (ParseError s e) a)
  eof :: m ()
  token :: (Token s -> Maybe a) -> Set (ErrorItem (Token s)) -> m a
  tokens :: (Tokens s -> Tokens s -> Bool) -> Tokens s -> m (Tokens s)
  takeWhileP, takeWhile1P :: Maybe String -> (Token s -> Bool) -> m (Tokens s)
  takeP :: Maybe String -> Int -> m (Tokens s)
  getParserState :: m (State s e)
  updateParserState :: (State s e -> State s e) -> m ()

stuck :: State s e -> Maybe (ErrorItem (Token s)) -> Hints s -> Reply e s a
stuck state found = Stuck False state . TrivialError (stateOffset state) found

upcoming :: Stream s => State s e -> Maybe (ErrorItem (Token s))
upcoming = Just . maybe EndOfInput (\(next, _) -> Tokens (next :| [])) . take1_ . stateInput

labelled :: Maybe String -> Set (ErrorItem t)
labelled name = maybe Set.empty (Set.singleton . Label) (name >>= nonEmpty)

-- | Success with a chunk, which leaves the rest.
consuming :: forall e s. Stream s => State s e -> Hints s -> (Tokens s, s) -> Reply e s (Tokens s)
consuming (State _ offset place errors) hints (chunk, rest) = Parsed (count > 0) (State rest (offset + count) place errors) hints chunk
  where count = chunkLength (Proxy @s) chunk

instance (Ord e, Stream s) => MonadParsec e s (ParsecT e s m) where
  parseError problem = immediate (\state -> Stuck False state problem)
  label name = revising $ \_ outcome -> case outcome of
    Parsed moved state hints x
      | null name -> Parsed moved state Set.empty x
      | not moved -> Parsed False state (if null hints then hints else labelled (Just name)) x
    Stuck False state (TrivialError at found _) -> Stuck False state (TrivialError at found (labelled (Just name)))
    _ -> outcome
  try = revising (\start outcome -> case outcome of Stuck _ _ problem -> Stuck False start problem; _ -> outcome)
  lookAhead = revising (\start outcome -> case outcome of Parsed _ _ _ x -> Parsed False start Set.empty x; _ -> outcome)
  notFollowedBy = revising $ \start outcome -> case outcome of
    Parsed {} -> stuck start (upcoming start) Set.empty
    Stuck {} -> Parsed False start Set.empty ()
  withRecovery recover p = ParsecT $ \start done -> reply p start $ \outcome -> case outcome of
    Stuck moved reached problem -> reply (recover problem) reached $ \recovered -> done $ case recovered of
      Parsed further state _ x -> Parsed further state (if moved && further then Set.empty else hintsAt state problem) x
      Stuck {} -> outcome
    _ -> done outcome
  observing = revising $ \_ outcome -> case outcome of
    Parsed moved state hints x -> Parsed moved state hints (Right x)
    Stuck moved state problem -> Parsed moved state (if moved then Set.empty else hintsAt state problem) (Left problem)
  eof = immediate $ \state -> case upcoming state of
    Just EndOfInput -> Parsed False state Set.empty ()
    found -> stuck state found (Set.singleton EndOfInput)
  token accept wanted = immediate $ \state@(State input offset place errors) -> case take1_ input of
    Just (next, rest) | Just x <- accept next -> Parsed True (State rest (offset + 1) place errors) Set.empty x
    _ -> stuck state (upcoming state) wanted
  tokens same wanted = immediate $ \state -> case takeN_ (chunkLength (Proxy @s) wanted) (stateInput state) of
    Just taken | same wanted (fst taken) -> consuming state Set.empty taken
    found -> stuck state (Just (maybe EndOfInput (item . fst) found)) (Set.singleton (item wanted))
    where item = Tokens . NonEmpty.fromList . chunkToTokens (Proxy @s)
  takeWhileP name wanted = immediate (\state -> consuming state (labelled name) (takeWhile_ wanted (stateInput state)))
  takeWhile1P name wanted = immediate $ \state -> case consuming state (labelled name) (takeWhile_ wanted (stateInput state)) of
    Parsed False _ hints _ -> stuck state (upcoming state) hints
    taken -> taken
  takeP name count = immediate $ \state -> case takeN_ count (stateInput state) of
    Just taken@(chunk, _) | chunkLength (Proxy @s) chunk >= count -> consuming state Set.empty taken
    short -> Stuck False state (TrivialError (stateOffset state + maybe 0 (chunkLength (Proxy @s) . fst) short) (Just EndOfInput) (labelled name))
  getParserState = immediate (\state -> Parsed False state Set.empty state)
  updateParserState change = immediate (\state -> Parsed False (change state) Set.empty ())
