{-# LANGUAGE GADTs, TypeFamilies #-}

-- | Lists that are appended in constant time.
module Data.DList
  ( DList, fromList, toList, apply, empty, singleton, cons, snoc, append, concat, replicate, head, tail
  , unfoldr, foldr, map, intercalate
  ) where

import Control.Applicative qualified as Applicative
import Control.DeepSeq (NFData (..))
import Control.Monad (MonadPlus, ap)
import Data.Function (on)
import Data.List qualified as List
import Data.String (IsString (..))
import GHC.Exts qualified as Exts
import Hfl.Map.Instances (readsFromList, showsFromList)
import Prelude hiding (concat, foldr, head, map, replicate, tail)

infixr 9 `cons`
infixl 9 `snoc`

newtype DList a = DList {apply :: [a] -> [a]}

instance Eq a => Eq (DList a) where (==) = (==) `on` toList
instance Ord a => Ord (DList a) where compare = compare `on` toList
instance Show a => Show (DList a) where showsPrec precedence = showsFromList precedence . toList
instance Read a => Read (DList a) where readsPrec = readsFromList fromList
instance NFData a => NFData (DList a) where rnf = rnf . toList
instance a ~ Char => IsString (DList a) where fromString = fromList
instance Semigroup (DList a) where (<>) = append
instance Monoid (DList a) where mempty = empty
instance Functor DList where fmap = map
instance Foldable DList where foldr = foldr
instance Traversable DList where traverse f = fmap fromList . traverse f . toList
instance Applicative DList where { pure = singleton; (<*>) = ap }
instance Applicative.Alternative DList where { empty = empty; (<|>) = append }
instance Monad DList where xs >>= f = foldMap f xs
instance MonadFail DList where fail _ = empty
instance MonadPlus DList

instance Exts.IsList (DList a) where
  type Item (DList a) = a
  fromList = fromList
  toList = toList

fromList :: [a] -> DList a
fromList xs = DList (xs ++)

toList :: DList a -> [a]
toList xs = apply xs []

empty :: DList a
empty = DList id

singleton :: a -> DList a
singleton x = DList (x :)

cons :: a -> DList a -> DList a
cons = append . singleton

snoc :: DList a -> a -> DList a
snoc xs = append xs . singleton

append :: DList a -> DList a -> DList a
append front back = DList (\rest -> apply front (apply back rest))

concat :: [DList a] -> DList a
concat = mconcat

replicate :: Int -> a -> DList a
replicate n = fromList . List.replicate n

head :: DList a -> a
head = foldr const (error "Data.DList.head: empty DList")

tail :: DList a -> [a]
tail = maybe (error "Data.DList.tail: empty DList") snd . List.uncons . toList

unfoldr :: (b -> Maybe (a, b)) -> b -> DList a
unfoldr step = fromList . List.unfoldr step

foldr :: (a -> b -> b) -> b -> DList a -> b
foldr f z = List.foldr f z . toList

map :: (a -> b) -> DList a -> DList b
map f = fromList . List.map f . toList

intercalate :: DList a -> [DList a] -> DList a
intercalate separator = concat . List.intersperse separator
