{-# LANGUAGE GADTs #-}

-- | Throwing and catching exceptions in any monad.
module Control.Monad.Catch
  ( MonadThrow (..), MonadCatch (..), MonadMask (..), ExitCase (..), Exception (..), SomeException (..), Handler (..)
  , catchAll, catchIOError, catchJust, catchIf, catches, handle, handleAll, handleIOError, handleJust, handleIf
  , try, tryJust, onException, onError, mask_, uninterruptibleMask_, bracket, bracket_, bracketOnError, finally
  ) where

import Control.Exception (Exception (..), SomeException (..))
import Control.Exception qualified as IO
import Control.Monad (guard)
import Control.Monad.ST (ST)
import Control.Monad.ST.Unsafe (unsafeIOToST)
import Control.Monad.STM (STM, catchSTM, throwSTM)
import Control.Monad.Trans.Class (lift)
import Control.Monad.Trans.Cont (ContT)
import Control.Monad.Trans.Except (ExceptT (..), mapExceptT, runExceptT)
import Control.Monad.Trans.Identity (IdentityT (..))
import Control.Monad.Trans.Maybe (MaybeT (..), exceptToMaybeT, mapMaybeT, maybeToExceptT)
import Control.Monad.Trans.RWS.Lazy qualified as Lazy (RWST (..))
import Control.Monad.Trans.RWS.Strict qualified as Strict (RWST (..))
import Control.Monad.Trans.Reader (ReaderT (..), mapReaderT)
import Control.Monad.Trans.State.Lazy qualified as Lazy (StateT (..), mapStateT)
import Control.Monad.Trans.State.Strict qualified as Strict (StateT (..), mapStateT)
import Control.Monad.Trans.Writer.Lazy qualified as Lazy (WriterT (..))
import Control.Monad.Trans.Writer.Strict qualified as Strict (WriterT (..))

class Monad m => MonadThrow m where
  throwM :: Exception e => e -> m a

class MonadThrow m => MonadCatch m where
  catch :: Exception e => m a -> (e -> m a) -> m a

class MonadCatch m => MonadMask m where
  mask, uninterruptibleMask :: ((forall a. m a -> m a) -> m b) -> m b
  generalBracket :: m a -> (a -> ExitCase b -> m c) -> (a -> m b) -> m (b, c)

data ExitCase a = ExitCaseSuccess a | ExitCaseException SomeException | ExitCaseAbort
  deriving (Show)

-- | How an action of an outer monad ended, given how to judge a result of the inner one.
outerCase :: (a -> ExitCase b) -> ExitCase a -> ExitCase b
outerCase judge (ExitCaseSuccess x) = judge x
outerCase _ (ExitCaseException e) = ExitCaseException e
outerCase _ ExitCaseAbort = ExitCaseAbort

instance MonadThrow IO where throwM = IO.throwIO
instance MonadThrow (ST s) where throwM = unsafeIOToST . IO.throwIO
instance MonadThrow STM where throwM = throwSTM
instance MonadThrow [] where throwM _ = []
instance MonadThrow Maybe where throwM _ = Nothing
instance e ~ SomeException => MonadThrow (Either e) where throwM = Left . toException
instance MonadThrow m => MonadThrow (IdentityT m) where throwM = lift . throwM
instance MonadThrow m => MonadThrow (MaybeT m) where throwM = lift . throwM
instance MonadThrow m => MonadThrow (ExceptT e m) where throwM = lift . throwM
instance MonadThrow m => MonadThrow (ContT r m) where throwM = lift . throwM
instance MonadThrow m => MonadThrow (ReaderT r m) where throwM = lift . throwM
instance MonadThrow m => MonadThrow (Lazy.StateT s m) where throwM = lift . throwM
instance MonadThrow m => MonadThrow (Strict.StateT s m) where throwM = lift . throwM
instance (MonadThrow m, Monoid w) => MonadThrow (Lazy.WriterT w m) where throwM = lift . throwM
instance (MonadThrow m, Monoid w) => MonadThrow (Strict.WriterT w m) where throwM = lift . throwM
instance (MonadThrow m, Monoid w) => MonadThrow (Lazy.RWST r w s m) where throwM = lift . throwM
instance (MonadThrow m, Monoid w) => MonadThrow (Strict.RWST r w s m) where throwM = lift . throwM

-- | Catches in the inner monad, given the way into it.
inside :: (MonadCatch m, Exception e) => (t -> m a) -> t -> (e -> t) -> m a
inside run action handler = run action `catch` (run . handler)

instance MonadCatch IO where catch = IO.catch
instance MonadCatch STM where catch = catchSTM
instance e ~ SomeException => MonadCatch (Either e) where catch m h = either (maybe m h . fromException) Right m
instance MonadCatch m => MonadCatch (IdentityT m) where catch m = IdentityT . inside runIdentityT m
instance MonadCatch m => MonadCatch (MaybeT m) where catch m = MaybeT . inside runMaybeT m
instance MonadCatch m => MonadCatch (ExceptT e m) where catch m = ExceptT . inside runExceptT m
instance MonadCatch m => MonadCatch (ReaderT r m) where catch m h = ReaderT (\r -> inside (`runReaderT` r) m h)
instance MonadCatch m => MonadCatch (Lazy.StateT s m) where catch m h = Lazy.StateT (\s -> inside (`Lazy.runStateT` s) m h)
instance MonadCatch m => MonadCatch (Strict.StateT s m) where catch m h = Strict.StateT (\s -> inside (`Strict.runStateT` s) m h)
instance (MonadCatch m, Monoid w) => MonadCatch (Lazy.WriterT w m) where catch m = Lazy.WriterT . inside Lazy.runWriterT m
instance (MonadCatch m, Monoid w) => MonadCatch (Strict.WriterT w m) where catch m = Strict.WriterT . inside Strict.runWriterT m
instance (MonadCatch m, Monoid w) => MonadCatch (Lazy.RWST r w s m) where catch m h = Lazy.RWST (\r s -> inside (\n -> Lazy.runRWST n r s) m h)
instance (MonadCatch m, Monoid w) => MonadCatch (Strict.RWST r w s m) where catch m h = Strict.RWST (\r s -> inside (\n -> Strict.runRWST n r s) m h)

maskedBracket :: MonadMask m => m a -> (a -> ExitCase b -> m c) -> (a -> m b) -> m (b, c)
maskedBracket acquire release use = mask $ \restore -> do
  resource <- acquire
  result <- restore (use resource) `catch` \e -> release resource (ExitCaseException e) >> throwM e
  (result,) <$> release resource (ExitCaseSuccess result)

instance MonadMask IO where
  mask = IO.mask
  uninterruptibleMask = IO.uninterruptibleMask
  generalBracket = maskedBracket

instance e ~ SomeException => MonadMask (Either e) where
  mask body = body id
  uninterruptibleMask body = body id
  generalBracket = maskedBracket

instance MonadMask m => MonadMask (ReaderT r m) where
  mask body = ReaderT (\r -> mask (\restore -> runReaderT (body (mapReaderT restore)) r))
  uninterruptibleMask body = ReaderT (\r -> uninterruptibleMask (\restore -> runReaderT (body (mapReaderT restore)) r))
  generalBracket acquire release use = ReaderT $ \r ->
    generalBracket (runReaderT acquire r) (\x exit -> runReaderT (release x exit) r) (\x -> runReaderT (use x) r)

instance MonadMask m => MonadMask (ExceptT e m) where
  mask body = ExceptT (mask (\restore -> runExceptT (body (mapExceptT restore))))
  uninterruptibleMask body = ExceptT (uninterruptibleMask (\restore -> runExceptT (body (mapExceptT restore))))
  generalBracket acquire release use = ExceptT (both <$> generalBracket (runExceptT acquire) release' (continue use))
    where
      continue next acquired = runExceptT (ExceptT (return acquired) >>= next)
      release' acquired exit = continue (`release` outerCase (either (const ExitCaseAbort) ExitCaseSuccess) exit) acquired
      both (used, released) = flip (,) <$> released <*> used

instance MonadMask m => MonadMask (MaybeT m) where
  mask body = MaybeT (mask (\restore -> runMaybeT (body (mapMaybeT restore))))
  uninterruptibleMask body = MaybeT (uninterruptibleMask (\restore -> runMaybeT (body (mapMaybeT restore))))
  generalBracket acquire release use =
    exceptToMaybeT (generalBracket (maybeToExceptT () acquire) (\x -> maybeToExceptT () . release x) (maybeToExceptT () . use))

-- | After a failure, releasing starts from the state that acquiring left.
stateBracket :: MonadMask m => (s -> m (a, s)) -> (a -> ExitCase b -> s -> m (c, s)) -> (a -> s -> m (b, s)) -> s -> m ((b, c), s)
stateBracket acquire release use start = both <$> generalBracket (acquire start) release' (uncurry use)
  where
    release' (x, acquired) exit = release x (outerCase (ExitCaseSuccess . fst) exit) (case exit of ExitCaseSuccess (_, s) -> s; _ -> acquired)
    both ((used, _), (released, final)) = ((used, released), final)

instance MonadMask m => MonadMask (Lazy.StateT s m) where
  mask body = Lazy.StateT (\s -> mask (\restore -> Lazy.runStateT (body (Lazy.mapStateT restore)) s))
  uninterruptibleMask body = Lazy.StateT (\s -> uninterruptibleMask (\restore -> Lazy.runStateT (body (Lazy.mapStateT restore)) s))
  generalBracket acquire release use = Lazy.StateT (stateBracket (Lazy.runStateT acquire) (\x -> Lazy.runStateT . release x) (Lazy.runStateT . use))

instance MonadMask m => MonadMask (Strict.StateT s m) where
  mask body = Strict.StateT (\s -> mask (\restore -> Strict.runStateT (body (Strict.mapStateT restore)) s))
  uninterruptibleMask body = Strict.StateT (\s -> uninterruptibleMask (\restore -> Strict.runStateT (body (Strict.mapStateT restore)) s))
  generalBracket acquire release use = Strict.StateT (stateBracket (Strict.runStateT acquire) (\x -> Strict.runStateT . release x) (Strict.runStateT . use))

catchAll :: MonadCatch m => m a -> (SomeException -> m a) -> m a
catchAll = catch

catchIOError :: MonadCatch m => m a -> (IOError -> m a) -> m a
catchIOError = catch

catchJust :: (MonadCatch m, Exception e) => (e -> Maybe b) -> m a -> (b -> m a) -> m a
catchJust select action handler = action `catch` \e -> maybe (throwM e) handler (select e)

catchIf :: (MonadCatch m, Exception e) => (e -> Bool) -> m a -> (e -> m a) -> m a
catchIf wanted = catchJust (\e -> e <$ guard (wanted e))

data Handler m a = forall e. Exception e => Handler (e -> m a)

instance Monad m => Functor (Handler m) where
  fmap f (Handler handler) = Handler (fmap f . handler)

catches :: (Foldable f, MonadCatch m) => m a -> f (Handler m a) -> m a
catches action handlers = action `catchAll` \e -> foldr (\(Handler handler) others -> maybe others handler (fromException e)) (throwM e) handlers

handle :: (MonadCatch m, Exception e) => (e -> m a) -> m a -> m a
handle = flip catch

handleAll :: MonadCatch m => (SomeException -> m a) -> m a -> m a
handleAll = handle

handleIOError :: MonadCatch m => (IOError -> m a) -> m a -> m a
handleIOError = handle

handleJust :: (MonadCatch m, Exception e) => (e -> Maybe b) -> (b -> m a) -> m a -> m a
handleJust = flip . catchJust

handleIf :: (MonadCatch m, Exception e) => (e -> Bool) -> (e -> m a) -> m a -> m a
handleIf = flip . catchIf

try :: (MonadCatch m, Exception e) => m a -> m (Either e a)
try action = fmap Right action `catch` (return . Left)

tryJust :: (MonadCatch m, Exception e) => (e -> Maybe b) -> m a -> m (Either b a)
tryJust select action = catchJust select (fmap Right action) (return . Left)

onException :: MonadCatch m => m a -> m b -> m a
onException action cleanUp = action `catchAll` \e -> cleanUp >> throwM e

onError :: MonadMask m => m a -> m b -> m a
onError action cleanUp = bracketOnError (return ()) (const cleanUp) (const action)

mask_, uninterruptibleMask_ :: MonadMask m => m a -> m a
mask_ action = mask (\_ -> action)
uninterruptibleMask_ action = uninterruptibleMask (\_ -> action)

bracket, bracketOnError :: MonadMask m => m a -> (a -> m c) -> (a -> m b) -> m b
bracket acquire release use = fst <$> generalBracket acquire (const . release) use
bracketOnError acquire release use = fst <$> generalBracket acquire unlessSuccess use
  where
    unlessSuccess _ (ExitCaseSuccess _) = return ()
    unlessSuccess resource _ = () <$ release resource

bracket_ :: MonadMask m => m a -> m c -> m b -> m b
bracket_ before after = bracket before (const after) . const

finally :: MonadMask m => m a -> m b -> m a
finally action after = bracket_ (return ()) after action
