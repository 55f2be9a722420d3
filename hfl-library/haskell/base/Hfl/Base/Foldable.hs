{-# LANGUAGE NoImplicitPrelude #-}

-- | Structures that can be summarised.
module Hfl.Base.Foldable
  ( Foldable (..), Route (..), foldrM, foldlM, traverse_, for_, sequenceA_, asum, mapM_, forM_, sequence_, msum
  , concat, concatMap, and, or, any, all, maximumBy, minimumBy, notElem, find
  ) where

import Hfl.Base.Core
import Hfl.Base.Exception
import Hfl.Base.List
import Hfl.Base.Monad
import Hfl.Base.Monoid
import Hfl.Base.Num
import Hfl.Base.Ord

infix 4 `elem`, `notElem`

class Foldable t where
  fold :: Monoid m => t m -> m
  foldMap, foldMap' :: Monoid m => (a -> m) -> t a -> m
  foldr, foldr' :: (a -> b -> b) -> b -> t a -> b
  foldl, foldl' :: (b -> a -> b) -> b -> t a -> b
  foldr1, foldl1 :: (a -> a -> a) -> t a -> a
  toList :: t a -> [a]
  null :: t a -> Bool
  length :: t a -> Int
  elem :: Eq a => a -> t a -> Bool
  maximum, minimum :: Ord a => t a -> a
  sum, product :: Num a => t a -> a

  -- | The elements as one of the folds meets them. The Prelude hides this method, which lets a
  -- function obey the fold that GHC's calls and still run a plain loop on a list.
  elementsBy :: Route -> t a -> [a]

  fold t = foldMap id t
  foldMap f t = foldr (\x rest -> mappend (f x) rest) mempty t
  foldMap' f t = foldl' (\total x -> total <> f x) mempty t
  foldr f z t = case foldMap (\x -> Rightward (f x)) t of Rightward steps -> steps z
  foldr' f z t = foldl (\next x total -> next $! f x total) id t z
  foldl f z t = case foldMap (\x -> Leftward (\total -> f total x)) t of Leftward steps -> steps z
  foldl' f z t = listFoldl' f z (elements t)
  foldr1 f t = withFirst "foldr1" (foldrFrom f) (elements t)
  foldl1 f t = withFirst "foldl1" (listFoldl f) (reverse (foldl (flip (:)) [] t))
  toList t = foldr (:) [] t
  null t = foldr (\_ _ -> False) True t
  length t = foldl' (\n _ -> n + 1) 0 t
  elem x t = listElem x (elementsBy ByFoldMap t)
  maximum t = withFirst "maximum" (listFoldl' (\a b -> if a >= b then a else b)) (elements t)
  minimum t = withFirst "minimum" (listFoldl' (\a b -> if a <= b then a else b)) (elements t)
  sum t = foldl' (+) 0 t
  product t = foldl' (*) 1 t
  elementsBy ByFoldr t = foldr (:) [] t
  elementsBy ByFoldMap t = case foldMap (\x -> Rightward (x :)) t of Rightward steps -> steps []
  elementsBy ByFoldl' t = reverse (foldl' (flip (:)) [] t)

data Route = ByFoldr | ByFoldMap | ByFoldl'

elements :: Foldable t => t a -> [a]
elements t = elementsBy ByFoldr t

withFirst :: String -> (a -> [a] -> b) -> [a] -> b
withFirst function _ [] = error (function ++ ": empty structure")
withFirst _ f (x : xs) = f x xs

-- | The steps of a right fold.
newtype Rightward b = Rightward (b -> b)

instance Semigroup (Rightward b) where
  Rightward f <> Rightward g = Rightward (\z -> f (g z))

instance Monoid (Rightward b) where
  mempty = Rightward id

-- | The steps of a left fold.
newtype Leftward b = Leftward (b -> b)

instance Semigroup (Leftward b) where
  Leftward f <> Leftward g = Leftward (\z -> g (f z))

instance Monoid (Leftward b) where
  mempty = Leftward id

instance Foldable [] where
  foldMap f list = go list
    where
      go [] = mempty
      go (x : xs) = mappend (f x) (go xs)
  foldr f z xs = listFoldr f z xs
  foldl f z xs = listFoldl f z xs
  foldl' f z xs = listFoldl' f z xs
  foldr1 _ [] = emptyList "foldr1"
  foldr1 f (x : xs) = foldrFrom f x xs
  foldl1 _ [] = emptyList "foldl1"
  foldl1 f (x : xs) = listFoldl f x xs
  toList xs = xs
  elementsBy _ xs = xs
  null [] = True
  null _ = False
  length xs = listLength xs
  elem x xs = listElem x xs
  maximum [] = emptyList "maximum"
  maximum (x : xs) = maximumFrom x xs
  minimum [] = emptyList "minimum"
  minimum (x : xs) = minimumFrom x xs
  sum xs = sumFrom 0 xs
  product xs = productFrom 1 xs

instance Foldable NonEmpty where
  foldMap f ~(x :| xs) = mappend (f x) (foldMap f xs)
  foldr f z ~(x :| xs) = f x (listFoldr f z xs)
  foldl f z (x :| xs) = listFoldl f (f z x) xs
  toList ~(x :| xs) = x : xs

instance Foldable Maybe where
  foldMap f m = maybe mempty f m
  foldr f z m = maybe z (\x -> f x z) m
  foldl f z m = maybe z (f z) m

instance Foldable (Either a) where
  foldMap f e = either (const mempty) f e
  foldr f z e = either (const z) (\x -> f x z) e

instance Foldable ((,) a) where
  foldMap f (_, x) = f x
  foldr f z (_, x) = f x z
  length _ = 1
  null _ = False

foldrM :: (Foldable t, Monad m) => (a -> b -> m b) -> b -> t a -> m b
foldrM f z t = foldl (\next x total -> f x total >>= next) return t z

foldlM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldlM f z t = go z (elements t)
  where
    go total [] = return total
    go total (x : xs) = f total x >>= \next -> go next xs

traverse_ :: (Foldable t, Applicative f) => (a -> f b) -> t a -> f ()
traverse_ f t = go (elements t)
  where
    go [] = pure ()
    go (x : xs) = f x *> go xs

for_ :: (Foldable t, Applicative f) => t a -> (a -> f b) -> f ()
for_ t f = traverse_ f t

sequenceA_ :: (Foldable t, Applicative f) => t (f a) -> f ()
sequenceA_ t = traverse_ id t

mapM_ :: (Foldable t, Monad m) => (a -> m b) -> t a -> m ()
mapM_ f t = forEach f (elements t)

forM_ :: (Foldable t, Monad m) => t a -> (a -> m b) -> m ()
forM_ t f = forEach f (elements t)

sequence_ :: (Foldable t, Monad m) => t (m a) -> m ()
sequence_ t = forEach id (elements t)

asum :: (Foldable t, Alternative f) => t (f a) -> f a
asum t = foldr (<|>) empty t

msum :: (Foldable t, MonadPlus m) => t (m a) -> m a
msum t = asum t

concat :: Foldable t => t [a] -> [a]
concat t = listConcat (elements t)

concatMap :: Foldable t => (a -> [b]) -> t a -> [b]
concatMap f t = listConcatMap f (elements t)

and :: Foldable t => t Bool -> Bool
and t = go (elementsBy ByFoldMap t)
  where
    go [] = True
    go (x : xs) = x && go xs

or :: Foldable t => t Bool -> Bool
or t = go (elementsBy ByFoldMap t)
  where
    go [] = False
    go (x : xs) = x || go xs

any :: Foldable t => (a -> Bool) -> t a -> Bool
any holds t = listAny holds (elementsBy ByFoldMap t)

all :: Foldable t => (a -> Bool) -> t a -> Bool
all holds t = listAll holds (elementsBy ByFoldMap t)

-- | Of equal elements, gives the last.
maximumBy :: Foldable t => (a -> a -> Ordering) -> t a -> a
maximumBy order t = withFirst "maximumBy" go (elementsBy ByFoldl' t)
  where
    go best [] = best
    go best (x : xs) = case order best x of { GT -> go best xs; _ -> go x xs }

-- | Of equal elements, gives the first.
minimumBy :: Foldable t => (a -> a -> Ordering) -> t a -> a
minimumBy order t = withFirst "minimumBy" go (elementsBy ByFoldl' t)
  where
    go best [] = best
    go best (x : xs) = case order best x of { GT -> go x xs; _ -> go best xs }

notElem :: (Foldable t, Eq a) => a -> t a -> Bool
notElem x t = not (elem x t)

find :: Foldable t => (a -> Bool) -> t a -> Maybe a
find wanted t = go (elementsBy ByFoldMap t)
  where
    go [] = Nothing
    go (x : xs) = if wanted x then Just x else go xs
