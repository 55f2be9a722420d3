{-# LANGUAGE NoImplicitPrelude #-}

-- | Functors and monads.
module Hfl.Base.Monad
  ( Functor (..), Applicative (..), Monad (..), MonadFail (..), Alternative (..), MonadPlus (..)
  , (<$>), (=<<), ap, liftM, liftM2, join, when, unless, guard, void
  ) where

import Hfl.Base.Core
import Hfl.Base.Exception
import Hfl.Base.IOError
import Hfl.Base.List

infixl 4 <$>, <$, <*>, <*, *>
infixl 3 <|>
infixl 1 >>, >>=
infixr 1 =<<

class Functor f where
  fmap :: (a -> b) -> f a -> f b
  (<$) :: a -> f b -> f a
  x <$ m = fmap (const x) m

class Functor f => Applicative f where
  pure :: a -> f a
  (<*>) :: f (a -> b) -> f a -> f b
  liftA2 :: (a -> b -> c) -> f a -> f b -> f c
  (*>) :: f a -> f b -> f b
  (<*) :: f a -> f b -> f a
  f <*> x = liftA2 id f x
  liftA2 f x y = fmap f x <*> y
  x *> y = (id <$ x) <*> y
  x <* y = liftA2 const x y

class Applicative m => Monad m where
  (>>=) :: m a -> (a -> m b) -> m b
  (>>) :: m a -> m b -> m b
  return :: a -> m a

  -- | 'mapM_' over a list. The Prelude hides this method, which lets IO run a plain loop.
  forEach :: (a -> m b) -> [a] -> m ()

  m >> n = m >>= \_ -> n
  return x = pure x
  forEach f list = go list
    where
      go [] = return ()
      go (x : xs) = f x >> go xs

class Monad m => MonadFail m where
  fail :: String -> m a

class Applicative f => Alternative f where
  empty :: f a
  (<|>) :: f a -> f a -> f a
  some, many :: f a -> f [a]
  some item = let items = liftA2 (:) item (items <|> pure []) in items
  many item = let items = liftA2 (:) item items <|> pure [] in items

class (Alternative m, Monad m) => MonadPlus m where
  mzero :: m a
  mplus :: m a -> m a -> m a
  mzero = empty
  mplus a b = a <|> b

(<$>) :: Functor f => (a -> b) -> f a -> f b
f <$> m = fmap f m

void :: Functor f => f a -> f ()
void m = () <$ m

(=<<) :: Monad m => (a -> m b) -> m a -> m b
k =<< m = m >>= k

ap :: Monad m => m (a -> b) -> m a -> m b
ap mf mx = mf >>= \f -> mx >>= \x -> return (f x)

liftM :: Monad m => (a -> b) -> m a -> m b
liftM f m = m >>= \x -> return (f x)

liftM2 :: Monad m => (a -> b -> c) -> m a -> m b -> m c
liftM2 f mx my = mx >>= \x -> my >>= \y -> return (f x y)

join :: Monad m => m (m a) -> m a
join m = m >>= id

when :: Applicative f => Bool -> f () -> f ()
when condition action = if condition then action else pure ()

unless :: Applicative f => Bool -> f () -> f ()
unless condition action = if condition then pure () else action

guard :: Alternative f => Bool -> f ()
guard condition = if condition then pure () else empty

instance Functor IO where
  fmap f m = IO (\w -> case unIO m w of Done x -> Done (f x))
  x <$ m = IO (\w -> case unIO m w of Done _ -> Done x)

instance Applicative IO where
  pure x = IO (\_ -> Done x)
  mf <*> mx = IO (\w -> case unIO mf w of Done f -> case unIO mx w of Done x -> Done (f x))
  liftA2 f mx my = IO (\w -> case unIO mx w of Done x -> case unIO my w of Done y -> Done (f x y))
  m *> n = IO (\w -> case unIO m w of Done _ -> unIO n w)
  m <* n = IO (\w -> case unIO m w of result@(Done _) -> case unIO n w of Done _ -> result)

instance Monad IO where
  m >>= k = IO (\w -> case unIO m w of Done x -> unIO (k x) w)
  m >> n = m *> n
  return x = pure x
  forEach f list = IO (\w -> runEach f list w)

runEach :: (a -> IO b) -> [a] -> World -> Done ()
runEach _ [] _ = Done ()
runEach f (x : xs) w = case unIO (f x) w of Done _ -> runEach f xs w

instance MonadFail IO where
  fail message = ioError (userError message)

instance Alternative IO where
  empty = fail "mzero"
  m <|> n = catch m (\(_ :: IOError) -> n)

instance MonadPlus IO

instance Functor [] where
  fmap f xs = map f xs

instance Applicative [] where
  pure x = [x]
  fs <*> xs = liftA2 id fs xs
  liftA2 f firsts seconds = outer firsts
    where
      outer [] = []
      outer (x : xs) = inner x xs seconds
      inner _ xs [] = outer xs
      inner x xs (y : ys) = f x y : inner x xs ys
  xs *> ys = listConcatMap (\_ -> ys) xs

instance Monad [] where
  xs >>= k = listConcatMap k xs
  xs >> ys = xs *> ys
  return x = [x]

instance MonadFail [] where
  fail _ = []

instance Alternative [] where
  empty = []
  xs <|> ys = xs ++ ys

instance MonadPlus []

instance Functor NonEmpty where
  fmap f ~(x :| xs) = f x :| map f xs

instance Applicative NonEmpty where
  pure x = x :| []
  (<*>) = ap
  liftA2 = liftM2

instance Monad NonEmpty where
  ~(x :| xs) >>= k = y :| (ys ++ listConcatMap (flatten . k) xs)
    where
      y :| ys = k x
      flatten ~(z :| zs) = z : zs

instance Functor Maybe where
  fmap _ Nothing = Nothing
  fmap f (Just x) = Just (f x)

instance Applicative Maybe where
  pure x = Just x
  Nothing <*> _ = Nothing
  Just f <*> m = fmap f m
  liftA2 f (Just x) (Just y) = Just (f x y)
  liftA2 _ _ _ = Nothing
  Nothing *> _ = Nothing
  Just _ *> m = m

instance Monad Maybe where
  Nothing >>= _ = Nothing
  Just x >>= k = k x
  m >> n = m *> n
  return x = Just x

instance MonadFail Maybe where
  fail _ = Nothing

instance Alternative Maybe where
  empty = Nothing
  Nothing <|> m = m
  m <|> _ = m

instance MonadPlus Maybe

instance Functor (Either e) where
  fmap _ (Left e) = Left e
  fmap f (Right x) = Right (f x)

instance Applicative (Either e) where
  pure x = Right x
  Left e <*> _ = Left e
  Right f <*> m = fmap f m

instance Monad (Either e) where
  Left e >>= _ = Left e
  Right x >>= k = k x
  Left e >> _ = Left e
  Right _ >> m = m
  return x = Right x

instance Functor ((->) r) where
  fmap f g = \r -> f (g r)

instance Applicative ((->) r) where
  pure x = \_ -> x
  f <*> g = \r -> f r (g r)
  liftA2 f g h = \r -> f (g r) (h r)

instance Monad ((->) r) where
  g >>= k = \r -> k (g r) r

instance Functor ((,) a) where
  fmap f (a, x) = (a, f x)

instance Functor ((,,) a b) where
  fmap f (a, b, x) = (a, b, f x)

instance Functor ((,,,) a b c) where
  fmap f (a, b, c, x) = (a, b, c, f x)
