{-# LANGUAGE TypeFamilies #-}

-- | The instances of hash maps. None but 'Show' depends on the order within a bucket.
module Hfl.HashMap.Instances () where

import Control.DeepSeq (NFData (..))
import Data.Function (on)
import Data.Hashable (Hashable (..))
import Data.List qualified as List
import Data.Map qualified as Map
import GHC.Exts qualified as Exts
import Hfl.HashMap.Buckets
import Hfl.HashMap.Common (empty, toList, union)
import Hfl.Map.Instances (readsFromList, showsFromList)

instance (Eq k, Eq a) => Eq (Bucket k a) where
  a == b = length a == length b && all (`elem` entries b []) (entries a [])

instance (Ord k, Ord a) => Ord (Bucket k a) where
  compare = compare `on` (\bucket -> List.sort (entries bucket []))

deriving instance (Eq k, Eq a) => Eq (HashMap k a)
deriving instance (Ord k, Ord a) => Ord (HashMap k a)

instance (Show k, Show a) => Show (HashMap k a) where
  showsPrec precedence = showsFromList precedence . toList

instance (Hashable k, Read k, Read a) => Read (HashMap k a) where
  readsPrec = readsFromList Exts.fromList

instance Eq k => Semigroup (HashMap k a) where
  (<>) = union

instance Eq k => Monoid (HashMap k a) where
  mempty = empty

instance (NFData k, NFData a) => NFData (HashMap k a) where
  rnf = rnf . toList

instance (Hashable k, Hashable a) => Hashable (HashMap k a) where
  hashWithSalt salt = hashWithSalt salt . sum . map hash . toList

instance Hashable k => Exts.IsList (HashMap k a) where
  type Item (HashMap k a) = (k, a)
  fromList = List.foldl' (\m (k, x) -> change (const (Just x)) k m) empty
  toList = toList
