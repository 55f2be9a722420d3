{-# LANGUAGE TypeFamilies #-}

-- | Maps and sets with 'Int' keys are the ordered ones under types of their own.
module Hfl.Map.IntKeyed (Key, IntMap (..), IntSet (..), inside) where

import Control.DeepSeq (NFData)
import Data.Map.Lazy (Map)
import Data.Set (Set)
import GHC.Exts qualified as Exts

type Key = Int

newtype IntMap a = IntMap (Map Key a)
  deriving (Eq, Ord, Semigroup, Monoid, Functor, Foldable, NFData)

newtype IntSet = IntSet (Set Key)
  deriving (Eq, Ord, Semigroup, Monoid, NFData)

instance Traversable IntMap where
  traverse f (IntMap m) = IntMap <$> traverse f m

instance Show a => Show (IntMap a) where
  showsPrec precedence (IntMap m) = showsPrec precedence m

instance Read a => Read (IntMap a) where
  readsPrec precedence text = [(IntMap m, rest) | (m, rest) <- readsPrec precedence text]

instance Show IntSet where
  showsPrec precedence (IntSet s) = showsPrec precedence s

instance Read IntSet where
  readsPrec precedence text = [(IntSet s, rest) | (s, rest) <- readsPrec precedence text]

instance Exts.IsList (IntMap a) where
  type Item (IntMap a) = (Key, a)
  fromList = IntMap . Exts.fromList
  toList (IntMap m) = Exts.toList m

instance Exts.IsList IntSet where
  type Item IntSet = Key
  fromList = IntSet . Exts.fromList
  toList (IntSet s) = Exts.toList s

inside :: (IntMap a -> IntMap b) -> Map Key a -> Map Key b
inside f m = case f (IntMap m) of IntMap result -> result
