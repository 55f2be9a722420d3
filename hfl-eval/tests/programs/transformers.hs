{-# LANGUAGE FlexibleContexts, GeneralizedNewtypeDeriving #-}
import Control.Applicative
import Control.Monad.Cont
import Control.Monad.Except
import Control.Monad.Identity
import Control.Monad.RWS
import Control.Monad.Reader
import Control.Monad.State
import qualified Control.Monad.State.Strict as Strict
import Control.Monad.Trans.Cont (evalCont, reset, shift)
import Control.Monad.Trans.Maybe
import Control.Monad.Writer
import qualified Control.Monad.Writer.Strict as StrictWriter

newtype App a = App (ReaderT Int (StateT [Int] (ExceptT String (WriterT [String] IO))) a)
  deriving (Functor, Applicative, Monad, MonadIO, MonadReader Int, MonadState [Int], MonadError String, MonadWriter [String])

fresh :: MonadState Int m => m Int
fresh = state (\n -> (n, n + 1))

app :: App Int
app = do
  local (+ 1) ask >>= modify . (:)
  (put [] >> tell ["lost state"] >> throwError "oops") `catchError` (liftIO . putStrLn)
  (_, heard) <- censor (map reverse) (listen (tell ["abc"]))
  gets ((+ length heard) . sum)

main = do
  let App stack = app
  runWriterT (runExceptT (runStateT (runReaderT stack 5) [1])) >>= print
  print (take 3 (evalState (sequence (repeat fresh)) 0))
  print (take 5 (execWriter (forever (tell "ab") :: Writer String ())))
  print (evalState (undefined >> put 1 >> get) (0 :: Int))
  print (Strict.runState (replicateM 3 fresh <* Strict.modify' (* 2)) 1)
  print (StrictWriter.runWriter (mapM (\x -> x <$ tell (Sum x)) [1 .. 4 :: Int]))
  print (runStateT ((fresh <|> pure 9) >>= \x -> x <$ guard (x > 1)) 1 :: [(Int, Int)])
  print (runRWS (asks succ >>= tell . show >> fresh >> listens length (tell "!")) 'a' 7)
  print (runState (runMaybeT (fresh >> empty <|> (do Just x <- pure Nothing; x) <|> fresh)) 0)
  print (runExcept (throwError "a" <|> withExcept show (liftEither (Left 1))) :: Either String ())
  print (runCont (runStateT (callCC (\exit -> put 3 >> exit 'x' >> pure 'y')) 0) id)
  print (evalCont (reset ((+ 1) <$> shift (\k -> pure (k (k 10))))))
  print (runReader (runContT (local (* 2) ask >>= \x -> asks (+ x)) pure) 4)
  print (writer (1, "w") :: Writer String Int, MaybeT [Just 1], ExceptT (Just (Left 1 :: Either Int ())))
  print (take 3 (evalState (mfix (\xs -> (: xs) <$> fresh)) 4), runIdentityT (lift "id"))
