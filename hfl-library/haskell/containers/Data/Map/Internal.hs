{-# LANGUAGE PatternSynonyms #-}

-- | "Data.Map", with the shape of its tree.
module Data.Map.Internal (module Data.Map, Map (Bin, Tip)) where

import Data.Map hiding (valid)
import Hfl.Base.Tree (Map (..))

pattern Tip :: Map k a
pattern Tip = Leaf

pattern Bin :: Int -> k -> a -> Map k a -> Map k a -> Map k a
pattern Bin count key value left right = Node count key value left right
