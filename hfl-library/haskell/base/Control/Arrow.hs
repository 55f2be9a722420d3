-- | Computations with an input and an output.
module Control.Arrow
  ( Arrow (..), Kleisli (..), returnA, (^>>), (>>^), (>>>), (<<<), (<<^), (^<<)
  , ArrowZero (..), ArrowPlus (..), ArrowChoice (..), ArrowApply (..), ArrowMonad (..), leftApp, ArrowLoop (..)
  ) where

import Control.Applicative (Alternative (..))
import Control.Category (Category, (<<<), (>>>))
import Control.Category qualified as Category
import Control.Monad (MonadPlus (..), (<=<))
import Control.Monad.Fix (MonadFix (..))

infixr 5 <+>
infixr 3 ***, &&&
infixr 2 +++, |||
infixr 1 ^>>, >>^, ^<<, <<^

class Category a => Arrow a where
  arr :: (b -> c) -> a b c
  first :: a b c -> a (b, d) (c, d)
  first f = f *** Category.id
  second :: a b c -> a (d, b) (d, c)
  second f = Category.id *** f
  (***) :: a b c -> a b' c' -> a (b, b') (c, c')
  f *** g = first f >>> lazySwap ^>> first g >>^ lazySwap
  (&&&) :: a b c -> a b c' -> a b (c, c')
  f &&& g = (\x -> (x, x)) ^>> f *** g

lazySwap :: (a, b) -> (b, a)
lazySwap pair = (snd pair, fst pair)

class Arrow a => ArrowZero a where
  zeroArrow :: a b c

class ArrowZero a => ArrowPlus a where
  (<+>) :: a b c -> a b c -> a b c

class Arrow a => ArrowChoice a where
  left :: a b c -> a (Either b d) (Either c d)
  left f = f +++ Category.id
  right :: a b c -> a (Either d b) (Either d c)
  right f = Category.id +++ f
  (+++) :: a b c -> a b' c' -> a (Either b b') (Either c c')
  f +++ g = left f >>> either Right Left ^>> left g >>^ either Right Left
  (|||) :: a b d -> a c d -> a (Either b c) d
  f ||| g = f +++ g >>^ either id id

class Arrow a => ArrowApply a where
  app :: a (a b c, b) c

class Arrow a => ArrowLoop a where
  loop :: a (b, d) (c, d) -> a b c

returnA :: Arrow a => a b b
returnA = Category.id

(^>>) :: Arrow a => (b -> c) -> a c d -> a b d
f ^>> g = arr f >>> g

(>>^) :: Arrow a => a b c -> (c -> d) -> a b d
f >>^ g = f >>> arr g

(<<^) :: Arrow a => a c d -> (b -> c) -> a b d
f <<^ g = g ^>> f

(^<<) :: Arrow a => (c -> d) -> a b c -> a b d
f ^<< g = g >>^ f

leftApp :: ArrowApply a => a b c -> a (Either b d) (Either c d)
leftApp f = either (\x -> (const x ^>> f >>^ Left, ())) (\y -> (arr (const (Right y)), ())) ^>> app

instance Arrow (->) where
  arr f = f
  first f ~(x, y) = (f x, y)
  second g ~(x, y) = (x, g y)
  (f *** g) ~(x, y) = (f x, g y)
  (f &&& g) x = (f x, g x)

instance ArrowChoice (->) where
  f +++ g = either (Left . f) (Right . g)
  (|||) = either

instance ArrowApply (->) where
  app (f, x) = f x

instance ArrowLoop (->) where
  loop f x = fst result where result = f (x, snd result)

newtype Kleisli m a b = Kleisli {runKleisli :: a -> m b}
  deriving (Functor)

instance Applicative m => Applicative (Kleisli m a) where
  pure x = Kleisli (\_ -> pure x)
  f <*> g = Kleisli (\input -> runKleisli f input <*> runKleisli g input)

instance Alternative m => Alternative (Kleisli m a) where
  empty = Kleisli (\_ -> empty)
  f <|> g = Kleisli (\input -> runKleisli f input <|> runKleisli g input)

instance Monad m => Monad (Kleisli m a) where
  f >>= next = Kleisli (\input -> runKleisli f input >>= \x -> runKleisli (next x) input)

instance MonadPlus m => MonadPlus (Kleisli m a)

instance Monad m => Category (Kleisli m) where
  id = Kleisli return
  Kleisli f . Kleisli g = Kleisli (f <=< g)

instance Monad m => Arrow (Kleisli m) where
  arr f = Kleisli (\x -> return (f x))
  first (Kleisli f) = Kleisli (\pair -> (,snd pair) <$> f (fst pair))
  second (Kleisli f) = Kleisli (\pair -> (fst pair,) <$> f (snd pair))

instance MonadPlus m => ArrowZero (Kleisli m) where
  zeroArrow = mzero

instance MonadPlus m => ArrowPlus (Kleisli m) where
  (<+>) = mplus

instance Monad m => ArrowChoice (Kleisli m) where
  f +++ g = (Left <$> f) ||| (Right <$> g)
  f ||| g = Kleisli (either (runKleisli f) (runKleisli g))

instance Monad m => ArrowApply (Kleisli m) where
  app = Kleisli (\(f, x) -> runKleisli f x)

instance MonadFix m => ArrowLoop (Kleisli m) where
  loop (Kleisli f) = Kleisli (\x -> fst <$> mfix (\result -> f (x, snd result)))

newtype ArrowMonad a b = ArrowMonad (a () b)

instance Arrow a => Functor (ArrowMonad a) where
  fmap f (ArrowMonad m) = ArrowMonad (m >>^ f)

instance Arrow a => Applicative (ArrowMonad a) where
  pure x = ArrowMonad (arr (\_ -> x))
  ArrowMonad f <*> ArrowMonad x = ArrowMonad (f &&& x >>^ uncurry ($))

instance ArrowApply a => Monad (ArrowMonad a) where
  ArrowMonad m >>= next = ArrowMonad (m >>> (\x -> case next x of ArrowMonad n -> (n, ())) ^>> app)

instance ArrowPlus a => Alternative (ArrowMonad a) where
  empty = ArrowMonad zeroArrow
  ArrowMonad f <|> ArrowMonad g = ArrowMonad (f <+> g)

instance (ArrowApply a, ArrowPlus a) => MonadPlus (ArrowMonad a)
