{-# LANGUAGE FunctionalDependencies #-}
{-# LANGUAGE UndecidableInstances #-}

-- | The representation of a Parsec parser, and its instances.
module Hfl.Parsec
  ( ParsecT (..), Stream (..), State (..), Consumed (..), Reply (..)
  , noHints, failWith, runParsecT, mkPT, unknownError
  ) where

import Control.Applicative (Alternative (..), liftA2)
import Control.Monad (MonadPlus, ap)
import Control.Monad.Cont.Class (MonadCont (..))
import Control.Monad.Error.Class (MonadError (..))
import Control.Monad.IO.Class (MonadIO (..))
import Control.Monad.Reader.Class (MonadReader (..))
import Control.Monad.State.Class (MonadState (..))
import Control.Monad.Trans.Class (MonadTrans (..))
import Data.Text qualified as Text
import Text.Parsec.Error
import Text.Parsec.Pos

data State s u = State {stateInput :: s, statePos :: !SourcePos, stateUser :: !u}

-- | Besides the state, a parser is handed and hands on whether input was consumed since the
-- nearest choice, and hints: what else would have fitted here, should the next parser fail.
newtype ParsecT s u m a = ParsecT
  { step ::
      forall r.
      State s u -> Bool -> ParseError ->
      (a -> State s u -> Bool -> ParseError -> m r) -> (Bool -> ParseError -> m r) -> m r
  }

class Monad m => Stream s m t | s -> t where
  uncons :: s -> m (Maybe (t, s))

  -- | 'uncons' without a bind in the underlying monad, for streams that need none.
  nextToken :: s -> m r -> (t -> s -> m r) -> m r
  nextToken input atEnd found = uncons input >>= maybe atEnd (uncurry found)

instance Monad m => Stream [t] m t where
  uncons input = nextToken input (return Nothing) (\t rest -> return (Just (t, rest)))
  nextToken [] atEnd _ = atEnd
  nextToken (t : rest) _ found = found t rest

instance Monad m => Stream Text.Text m Char where
  uncons = return . Text.uncons

-- | Gives way to any error that it is merged with.
noHints :: ParseError
noHints = newErrorUnknown (newPos "" minBound minBound)

unknownError :: State s u -> ParseError
unknownError state = newErrorUnknown (statePos state)

failWith :: (SourcePos -> ParseError) -> ParsecT s u m a
failWith problem = ParsecT (\state moved hints _ failed -> failed moved (mergeError hints (problem (statePos state))))

instance Functor (ParsecT s u m) where
  fmap f p = ParsecT (\state moved hints ok failed -> step p state moved hints (\x s m h -> ok (f x) s m h) failed)

instance Applicative (ParsecT s u m) where
  pure x = ParsecT (\state moved hints ok _ -> ok x state moved hints)
  (<*>) = ap
  p *> q = ParsecT (\state moved hints ok failed -> step p state moved hints (\_ s m h -> step q s m h ok failed) failed)
  p <* q = p >>= \x -> q *> pure x

instance Monad (ParsecT s u m) where
  p >>= next = ParsecT (\state moved hints ok failed -> step p state moved hints (\x s m h -> step (next x) s m h ok failed) failed)
  (>>) = (*>)

instance MonadFail (ParsecT s u m) where
  fail message = failWith (newErrorMessage (Message message))

instance Alternative (ParsecT s u m) where
  empty = failWith newErrorUnknown
  p <|> q = ParsecT $ \state moved hints ok failed ->
    step p state False hints
      (\x s m h -> (ok x s $! m || moved) h)
      (\m problem -> if m then failed True problem else step q state moved problem ok failed)

instance MonadPlus (ParsecT s u m)

instance Semigroup a => Semigroup (ParsecT s u m a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (ParsecT s u m a) where
  mempty = pure mempty

data Consumed a = Consumed a | Empty !a
  deriving (Functor)

data Reply s u a = Ok a !(State s u) ParseError | Error ParseError
  deriving (Functor)

runParsecT :: Monad m => ParsecT s u m a -> State s u -> m (Consumed (m (Reply s u a)))
runParsecT p state = step p state False noHints ok (\moved problem -> reply moved (Error problem))
  where
    ok x s moved hints = reply moved (Ok x s (if errorIsUnknown hints then unknownError s else hints))
    reply moved result = return ((if moved then Consumed else Empty) (return result))

mkPT :: Monad m => (State s u -> m (Consumed (m (Reply s u a)))) -> ParsecT s u m a
mkPT run = ParsecT $ \state moved hints ok failed ->
  let continue m merge (Ok x s h) = ok x s m (merge h)
      continue m merge (Error problem) = failed m (merge problem)
   in run state >>= \consumed -> case consumed of
        Consumed reply -> reply >>= continue True id
        Empty reply -> reply >>= continue moved (mergeError hints)

instance MonadTrans (ParsecT s u) where
  lift action = ParsecT (\state moved hints ok _ -> action >>= \x -> ok x state moved hints)

instance MonadIO m => MonadIO (ParsecT s u m) where
  liftIO = lift . liftIO

instance MonadState v m => MonadState v (ParsecT s u m) where
  get = lift get
  put = lift . put

instance MonadReader r m => MonadReader r (ParsecT s u m) where
  ask = lift ask
  local f p = mkPT (local f . runParsecT p)

instance MonadError e m => MonadError e (ParsecT s u m) where
  throwError = lift . throwError
  catchError p handler = mkPT (\state -> runParsecT p state `catchError` \e -> runParsecT (handler e) state)

instance MonadCont m => MonadCont (ParsecT s u m) where
  callCC body = mkPT $ \state -> callCC $ \escape ->
    runParsecT (body (\x -> lift (runParsecT (pure x) state >>= escape))) state
