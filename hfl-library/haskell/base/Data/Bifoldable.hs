-- | Types that can be folded over their last two parameters.
module Data.Bifoldable
  ( Bifoldable (..), bifoldr', bifoldr1, bifoldrM, bifoldl', bifoldl1, bifoldlM
  , bitraverse_, bifor_, bimapM_, biforM_, bisequenceA_, bisequence_, biasum, bimsum
  , biList, binull, bilength, bielem, binotElem, bifind, bimaximum, biminimum, bimaximumBy, biminimumBy
  , bisum, biproduct, biconcat, biconcatMap, biand, bior, biany, biall
  ) where

import Control.Applicative (Alternative)
import Data.Foldable
import Data.Functor.Const (Const (..))
import Data.Monoid (Dual (..), Endo (..))

class Bifoldable p where
  bifold :: Monoid m => p m m -> m
  bifold = bifoldMap id id
  bifoldMap :: Monoid m => (a -> m) -> (b -> m) -> p a b -> m
  bifoldMap f g = bifoldr (\x rest -> f x <> rest) (\y rest -> g y <> rest) mempty
  bifoldr :: (a -> c -> c) -> (b -> c -> c) -> c -> p a b -> c
  bifoldr f g z t = bifoldMap (\x -> Endo (f x)) (\y -> Endo (g y)) t `appEndo` z
  bifoldl :: (c -> a -> c) -> (c -> b -> c) -> c -> p a b -> c
  bifoldl f g z t = getDual (bifoldMap (step f) (step g) t) `appEndo` z
    where
      step h x = Dual (Endo (`h` x))

instance Bifoldable (,) where
  bifoldMap f g ~(x, y) = f x <> g y

instance Bifoldable ((,,) a) where
  bifoldMap f g ~(_, x, y) = f x <> g y

instance Bifoldable ((,,,) a b) where
  bifoldMap f g ~(_, _, x, y) = f x <> g y

instance Bifoldable Either where
  bifoldMap = either

instance Bifoldable Const where
  bifoldMap f _ (Const x) = f x

-- | The elements in order. Every function below is a list function over them.
elements :: Bifoldable t => (a -> c) -> (b -> c) -> t a b -> [c]
elements f g = bifoldr (\x rest -> f x : rest) (\y rest -> g y : rest) []

biList :: Bifoldable t => t a a -> [a]
biList = elements id id

-- | The elements, for a function of the given name that needs at least one.
someElements :: Bifoldable t => String -> t a a -> [a]
someElements name t = case biList t of
  [] -> error (name ++ ": empty structure")
  xs -> xs

bifoldr' :: Bifoldable t => (a -> c -> c) -> (b -> c -> c) -> c -> t a b -> c
bifoldr' f g z t = foldr' id z (elements f g t)

bifoldl' :: Bifoldable t => (a -> b -> a) -> (a -> c -> a) -> a -> t b c -> a
bifoldl' f g z t = foldl' (\acc step -> step acc) z (elements (flip f) (flip g) t)

bifoldr1, bifoldl1 :: Bifoldable t => (a -> a -> a) -> t a a -> a
bifoldr1 f = foldr1 f . someElements "bifoldr1"
bifoldl1 f = foldl1 f . someElements "bifoldl1"

bifoldrM :: (Bifoldable t, Monad m) => (a -> c -> m c) -> (b -> c -> m c) -> c -> t a b -> m c
bifoldrM f g z t = foldrM id z (elements f g t)

bifoldlM :: (Bifoldable t, Monad m) => (a -> b -> m a) -> (a -> c -> m a) -> a -> t b c -> m a
bifoldlM f g z t = foldlM (\acc step -> step acc) z (elements (flip f) (flip g) t)

bitraverse_, bimapM_ :: (Bifoldable t, Applicative f) => (a -> f c) -> (b -> f d) -> t a b -> f ()
bitraverse_ f g = bifoldr (\x rest -> f x *> rest) (\y rest -> g y *> rest) (pure ())
bimapM_ = bitraverse_

bifor_, biforM_ :: (Bifoldable t, Applicative f) => t a b -> (a -> f c) -> (b -> f d) -> f ()
bifor_ t f g = bitraverse_ f g t
biforM_ = bifor_

bisequence_, bisequenceA_ :: (Bifoldable t, Applicative f) => t (f a) (f b) -> f ()
bisequence_ = bitraverse_ id id
bisequenceA_ = bisequence_

biasum, bimsum :: (Bifoldable t, Alternative f) => t (f a) (f a) -> f a
biasum = asum . biList
bimsum = biasum

binull :: Bifoldable t => t a b -> Bool
binull = null . elements Left Right

bilength :: Bifoldable t => t a b -> Int
bilength = length . elements Left Right

bielem, binotElem :: (Bifoldable t, Eq a) => a -> t a a -> Bool
bielem x = any (== x) . biList
binotElem x = not . bielem x

bifind :: Bifoldable t => (a -> Bool) -> t a a -> Maybe a
bifind p = find p . biList

bimaximum, biminimum :: (Bifoldable t, Ord a) => t a a -> a
bimaximum = maximum . someElements "bimaximum"
biminimum = minimum . someElements "biminimum"

bimaximumBy, biminimumBy :: Bifoldable t => (a -> a -> Ordering) -> t a a -> a
bimaximumBy order = bifoldr1 (\x y -> if order x y == GT then x else y)
biminimumBy order = bifoldr1 (\x y -> if order x y == GT then y else x)

bisum, biproduct :: (Bifoldable t, Num a) => t a a -> a
bisum = sum . biList
biproduct = product . biList

biconcat :: Bifoldable t => t [a] [a] -> [a]
biconcat = bifold

biconcatMap :: Bifoldable t => (a -> [c]) -> (b -> [c]) -> t a b -> [c]
biconcatMap = bifoldMap

biand, bior :: Bifoldable t => t Bool Bool -> Bool
biand = and . biList
bior = or . biList

biany, biall :: Bifoldable t => (a -> Bool) -> (b -> Bool) -> t a b -> Bool
biany p q = or . elements p q
biall p q = and . elements p q
