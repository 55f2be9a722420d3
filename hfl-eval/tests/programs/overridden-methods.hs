{-# LANGUAGE RankNTypes #-}

-- The libraries call the methods that GHC's do, which shows when an instance overrides one oddly.
import Control.Applicative
import Control.Exception
import Control.Monad
import Control.Monad.Trans.Except
import Control.Monad.Trans.Identity
import Control.Monad.Trans.Maybe
import Control.Monad.Trans.Reader
import Control.Monad.Trans.State
import Data.Array
import Data.Foldable
import Data.Functor
import Data.Functor.Classes
import Data.Functor.Const
import Data.Functor.Identity
import Data.IORef
import Data.List
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.List.NonEmpty as NonEmpty
import qualified Data.Map as Map
import Data.Monoid
import Data.Ord
import Data.Semigroup (Semigroup (..), mtimesDefault)
import qualified Data.Semigroup as Semigroup
import qualified Data.Sequence as Seq
import qualified Data.Set as Set
import Data.Traversable
import Data.Tree (Tree (..))
import System.IO.Unsafe (unsafePerformIO)
import Text.Read hiding (lift)

called :: IORef [String]
called = unsafePerformIO (newIORef [])
{-# NOINLINE called #-}

note :: String -> a -> a
note method x = unsafePerformIO (x <$ modifyIORef called (method :))
{-# NOINLINE note #-}

-- | Prints the methods that showing a value calls.
spy :: Show a => String -> a -> IO ()
spy name x = do
  writeIORef called []
  _ <- evaluate (length (show x))
  methods <- readIORef called
  putStrLn (unwords (name : "calls" : nub (sort methods)))

newtype N = N Int

instance Eq N where
  N a == N b = note "==" (a == b)
  N a /= N b = note "/=" (a /= b)

instance Ord N where
  compare (N a) (N b) = note "compare" (compare a b)
  N a < N b = note "<" (a < b)
  N a <= N b = note "<=" (a <= b)
  N a > N b = note ">" (a > b)
  N a >= N b = note ">=" (a >= b)
  max (N a) (N b) = note "max" (N (max a b))
  min (N a) (N b) = note "min" (N (min a b))

instance Show N where
  showsPrec _ (N a) = shows a

instance Semigroup N where
  N a <> N b = note "<>" (N (a + b))
  sconcat (x :| _) = note "sconcat" x
  stimes _ x = note "stimes" x

instance Monoid N where
  mempty = N 0
  mappend (N a) (N b) = note "mappend" (N (a + b))
  mconcat xs = note "mconcat" (N (length xs))

instance Ix N where
  range (N a, N b) = note "range" (map N [a .. b])
  index (N a, _) (N i) = note "index" (i - a)
  inRange (N a, N b) (N i) = note "inRange" (a <= i && i <= b)
  rangeSize (N a, N b) = note "rangeSize" (b - a + 1)

instance Num N where
  N a + N b = note "+" (N (a + b))
  N a - N b = note "-" (N (a - b))
  N a * N b = note "*" (N (a * b))
  negate (N a) = note "negate" (N (negate a))
  abs (N a) = N (abs a)
  signum (N a) = N (signum a)
  fromInteger = N . fromInteger

data Shown = Shown deriving (Eq, Ord)

instance Show Shown where
  show _ = "show"
  showsPrec d _ = showString "showsPrec" . shows d
  showList _ = showString "showList"

instance Exception Shown where
  displayException _ = "displayException"

-- | Lists are written as their length, by one method or the other.
data ByPrec = ByPrec deriving (Show)

instance Read ByPrec where
  readPrec = ByPrec <$ lexP
  readListPrec = (`replicate` ByPrec) <$> readPrec

data ByList = ByList deriving (Show)

instance Read ByList where
  readsPrec _ text = [(ByList, rest) | (_, rest) <- lex text]
  readList text = [(replicate n ByList, rest) | (n, rest) <- reads text]

newtype Holder = Holder [ByPrec] deriving (Show, Read)

newtype T a = T [a] deriving (Show)

instance Functor T where
  fmap f (T xs) = note "fmap" (T (map f xs))
  x <$ T xs = note "<$" (T (x <$ xs))

instance Foldable T where
  fold (T xs) = note "fold" (fold xs)
  foldMap f (T xs) = note "foldMap" (foldMap f xs)
  foldMap' f (T xs) = note "foldMap'" (foldMap' f xs)
  foldr f z (T xs) = note "foldr" (foldr f z xs)
  foldr' f z (T xs) = note "foldr'" (foldr' f z xs)
  foldl f z (T xs) = note "foldl" (foldl f z xs)
  foldl' f z (T xs) = note "foldl'" (foldl' f z xs)
  foldr1 f (T xs) = note "foldr1" (foldr1 f xs)
  foldl1 f (T xs) = note "foldl1" (foldl1 f xs)
  toList (T xs) = note "toList" xs
  null (T xs) = note "null" (null xs)
  length (T xs) = note "length" (length xs)
  elem x (T xs) = note "elem" (elem x xs)

instance Traversable T where
  traverse f (T xs) = note "traverse" (T <$> traverse f xs)
  sequenceA (T xs) = note "sequenceA" (T <$> sequenceA xs)
  mapM f (T xs) = note "mapM" (T <$> mapM f xs)
  sequence (T xs) = note "sequence" (T <$> sequence xs)

-- | Has only the three folds from which the defaults are made.
newtype Folds a = Folds [a]

instance Foldable Folds where
  foldMap f (Folds xs) = note "foldMap" (foldMap f xs)
  foldr f z (Folds xs) = note "foldr" (foldr f z xs)
  foldl f z (Folds xs) = note "foldl" (foldl f z xs)

newtype M a = M (Maybe a) deriving (Show)

instance Functor M where
  fmap f (M m) = note "fmap" (M (fmap f m))
  x <$ M m = note "<$" (M (x <$ m))

instance Applicative M where
  pure = note "pure" . M . Just
  M f <*> M x = note "<*>" (M (f <*> x))
  liftA2 f (M x) (M y) = note "liftA2" (M (liftA2 f x y))
  M x *> M y = note "*>" (M (x *> y))
  M x <* M y = note "<*" (M (x <* y))

instance Monad M where
  return = note "return" . M . Just
  M x >>= k = note ">>=" (M (x >>= \y -> case k y of M z -> z))
  M x >> M y = note ">>" (M (x >> y))

instance Alternative M where
  empty = case note "empty" () of () -> M Nothing
  M x <|> M y = note "<|>" (M (x <|> y))
  some _ = note "some" (M (Just []))
  many _ = note "many" (M (Just []))

instance MonadPlus M where
  mplus (M x) (M y) = note "mplus" (M (x <|> y))

main :: IO ()
main = do
  print (read "2" :: [ByPrec], reads "2 x" :: [([ByPrec], String)], readMaybe "[a]" :: Maybe [ByPrec])
  print (read "(Just 1,Holder 2,[1])" :: (Maybe [ByPrec], Holder, [[ByPrec]]), read "a :| 1" :: NonEmpty ByPrec)
  print (read "2" :: [ByList], read "(Just 1,[1])" :: (Maybe [ByList], [[ByList]]), readList "[a]" :: [([ByPrec], String)])
  print (readsPrec1 0 "2" :: [([ByPrec], String)], readPrec_to_S readPrec1 0 "2" :: [([ByPrec], String)])
  print (read "fromList 1" :: Seq.Seq ByPrec, readListDefault "1" :: [([ByPrec], String)])
  print (Just Shown, [Shown], (Shown, [[Shown]]), Shown :| [Shown], Set.singleton Shown, Seq.singleton Shown)
  print (Node Shown [], Identity Shown, Down Shown, Sum Shown, listArray (0, 0 :: Int) [Shown], Map.singleton Shown Shown)
  print Shown >> print (toException Shown) >> putStrLn (displayException (toException Shown))

  let nan = 0 / 0 :: Double
  print [[x < y, x <= y, x > y, x >= y] | (x, y) <- [(Just nan, Just 1), (Just 1, Just nan)]]
  print [[x < y, x <= y, x > y, x >= y] | (x, y) <- [(('a', 'b', 'c', nan), ('a', 'b', 'c', 1))]]

  let ns = map N [2, 1, 3, 1]; one = N 1; two = N 2
  spy "lists" (elem one ns, notElem one ns, lookup one (zip ns ns), nub ns, delete one ns, group ns, ns /= ns, isPrefixOf ns ns)
  spy "Maybe /=" (Just one /= Just two, (one, one) /= (one, two), Left one /= (Left two :: Either N N))
  spy "sort" (sort ns, insert one ns, sortOn id ns, comparing id one two)
  spy "maximum" (maximum ns)
  spy "minimum" (minimum ns)
  spy "maximum Maybe" (maximum (Folds ns), minimum (Folds ns))
  spy "maximum Map" (maximum (Map.fromList (zip "abc" ns)))
  spy "maximum Seq" (maximum (Seq.fromList ns))
  spy "list <" (ns < ns, max ns ns)
  forM_ [("<", Compares (<)), ("<=", Compares (<=)), (">", Compares (>)), (">=", Compares (>=))] $ \(name, Compares test) -> do
    spy ("Maybe " ++ name) (test (Just one) (Just two))
    spy ("Either " ++ name) (test (Left one) (Left two :: Either N N))
    spy ("pair " ++ name) (test (one, one) (one, two))
    spy ("triple " ++ name) (test (one, one, one) (one, one, two))
    spy ("Identity " ++ name) (test (Identity one) (Identity two))
    spy ("derived " ++ name) (test (Derived one one) (Derived one two))
    spy ("wrapper " ++ name) (test (Wrapper one) (Wrapper two))
  spy "Min" (Semigroup.Min one <> Semigroup.Min two, Semigroup.Max one <> Semigroup.Max two)
  spy "Set" (Set.member one (Set.insert two (Set.singleton one)), Map.lookup one (Map.singleton two 'a'))
  spy "subtract" (subtract one two)
  spy "sum" (sum ns, product ns, two ^ (3 :: Int))
  spy "fold" (fold ns)
  spy "foldMap" (foldMap id ns)
  spy "foldMap'" (foldMap' id ns)
  spy "fold NonEmpty" (fold (one :| ns))
  spy "fold Map" (fold (Map.fromList (zip "abc" ns)))
  spy "mconcat" (mconcat ns)
  spy "mconcat Maybe" (mconcat (map Just ns), mconcat (zip ns ns), mconcat (map Dual ns))
  spy "stimes" (stimes (2 :: Int) (Just one), stimes (2 :: Int) (one, two), stimes (2 :: Int) (Dual one))
  spy "Const" (Const one *> Const two :: Const N ())
  spy "listArray" (length (listArray (one, two) "ab"))
  spy "!" (listArray (one, two) "ab" ! two)

  let t = T [2, 1, 3 :: Int]; m = M (Just (1 :: Int))
  spy "any" (any even t, all even t, and (T [True]), or (T [True]))
  spy "find" (find even t)
  spy "notElem" (notElem 1 t)
  spy "concat" (concat (T ["a"]), concatMap show t)
  spy "maximumBy" (maximumBy compare t, minimumBy compare t)
  spy "mapM_" (mapM_ Just t, forM_ t Just, sequence_ (T [Just ()]))
  spy "traverse_" (traverse_ Just t, for_ t Just, sequenceA_ (T [Just ()]))
  spy "asum" (asum (T [Just ()]), msum (T [Just ()]))
  spy "foldlM" (foldlM (\a b -> Just (a + b)) 0 t, foldM (\a b -> Just (a + b)) 0 t)
  spy "foldrM" (foldrM (\a b -> Just (a + b)) 0 t)
  spy "NonEmpty.group" (NonEmpty.group t, NonEmpty.inits t)
  spy "unions" (Set.unions (T [Set.singleton 'a']), Map.unions (T [Map.singleton 'a' 'b']))
  spy "for" (for t Just)
  spy "forM" (forM t Just)
  spy "mapAccumL" (mapAccumL (\a b -> (a + b, a)) 0 t, fmapDefault succ t)
  spy "void" (void t, t $> 'a')
  let folds = Folds [2, 1, 3 :: Int]
  spy "default fold" (fold (Folds ["a"]))
  spy "default foldr1" (foldr1 (+) folds)
  spy "default foldl1" (foldl1 (+) folds)
  spy "default foldl'" (foldl' (+) 0 folds)
  spy "default foldr'" (foldr' (+) 0 folds)
  spy "default toList" (toList folds, null folds, length folds)
  spy "default elem" (elem 1 folds)

  spy "traverse" (traverse (const m) "ab", sequenceA [m, m])
  spy "mapM" (mapM (const m) "ab", sequence [m, m], zipWithM (\_ _ -> m) "ab" "ab")
  spy "traverse Maybe" (traverse (const m) (Just ()))
  spy "mapM_ M" (mapM_ (const m) "ab")
  spy "traverse_ M" (traverse_ (const m) "ab", zipWithM_ (\_ _ -> m) "ab" "ab")
  spy "replicateM" (replicateM 2 m, filterM (\_ -> M (Just True)) "ab")
  spy "replicateM_" (replicateM_ 2 m)
  spy "foldM M" (foldM (\_ _ -> m) 0 "ab")
  spy "foldM_ M" (foldM_ (\_ _ -> m) 0 "ab")
  spy "when" (when False (M Nothing), unless True (M Nothing), guard True :: M ())
  spy "liftM" (liftM succ m, liftM2 (+) m m, ap (M (Just succ)) m, succ <$!> m, join (M (Just m)))
  spy "liftA" (liftA succ m)
  spy "liftA3" (liftA3 (,,) m m m)
  spy "<**>" (m <**> M (Just succ))
  spy "optional" (optional m)
  spy "asum M" (asum [m, m])
  spy "msum M" (msum [m, m])
  spy "mfilter" (mfilter odd m)
  spy "some1" (NonEmpty.some1 m)
  spy "Alt" (Alt m <> Alt m, Ap (M (Just "a")) <> Ap (M (Just "b")))
  spy "do" (do m; x <- m; return x)
  spy "ReaderT *>" (runReaderT (ReaderT (const m) *> ReaderT (const m)) ())
  spy "ReaderT <*" (runReaderT (ReaderT (const m) <* ReaderT (const m)) ())
  spy "ReaderT >>" (runReaderT (ReaderT (const m) >> ReaderT (const m)) ())
  spy "ReaderT <$" (runReaderT ('a' <$ ReaderT (const m)) ())
  spy "ReaderT mplus" (runReaderT (ReaderT (const m) `mplus` ReaderT (const m)) ())
  spy "ReaderT <|>" (runReaderT (ReaderT (const m) <|> ReaderT (const m)) ())
  spy "IdentityT *>" (runIdentityT (IdentityT m *> IdentityT m), runIdentityT (IdentityT m <* IdentityT m))
  spy "IdentityT mplus" (runIdentityT (IdentityT m `mplus` IdentityT m))
  spy "StateT <|>" (runStateT (StateT (\_ -> M (Just (1, ()))) <|> StateT (\_ -> M (Just (2 :: Int, ())))) ())
  spy "MaybeT" (runMaybeT (MaybeT (M (Just (Just 'a'))) >> MaybeT (M (Just (Just 'b')))))
  spy "ExceptT" (runExceptT (succ <$> ExceptT (M (Just (Right 'a' :: Either () Char)))))

data Compares = Compares (forall a. Ord a => a -> a -> Bool)

data Derived = Derived N N deriving (Eq, Ord)

newtype Wrapper = Wrapper N deriving (Eq, Ord)
