-- | 'Data' for the bundled types. An abstract one is seen as a function applied to a list.
module Hfl.DataInstances () where

import Data.Foldable qualified as Foldable
import Data.Functor.Identity (Identity)
import Data.Int
import Data.IntMap qualified as IntMap
import Data.IntSet qualified as IntSet
import Data.List.NonEmpty (NonEmpty)
import Data.Map qualified as Map
import Data.Ord (Down)
import Data.Ratio (Ratio)
import Data.Sequence qualified as Seq
import Data.Set qualified as Set
import Data.Text qualified as Text
import Data.Text.Lazy qualified as Lazy
import Data.Tree (Tree)
import Data.Void (Void)
import Data.Word
import Hfl.Base.Data
import Numeric.Natural (Natural)

number :: Num a => Constr -> a
number constructor = case constrRep constructor of IntConstr n -> fromInteger n

fraction :: Fractional a => Constr -> a
fraction constructor = case constrRep constructor of FloatConstr x -> fromRational x

letter :: Constr -> Char
letter constructor = case constrRep constructor of CharConstr c -> c

instance Data Int where
  gunfold _ start = start . number
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Int"

instance Data Integer where
  gunfold _ start = start . number
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Integer"

instance Data Word where
  gunfold _ start = start . number
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Word"

instance Data Natural where
  gunfold _ start = start . number
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Natural"

instance Data Int8 where
  gunfold _ start = start . number
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Int8"

instance Data Int16 where
  gunfold _ start = start . number
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Int16"

instance Data Int32 where
  gunfold _ start = start . number
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Int32"

instance Data Int64 where
  gunfold _ start = start . number
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Int64"

instance Data Word8 where
  gunfold _ start = start . number
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Word8"

instance Data Word16 where
  gunfold _ start = start . number
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Word16"

instance Data Word32 where
  gunfold _ start = start . number
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Word32"

instance Data Word64 where
  gunfold _ start = start . number
  toConstr x = mkIntegralConstr (dataTypeOf x) x
  dataTypeOf _ = mkIntType "Word64"

instance Data Float where
  gunfold _ start = start . fraction
  toConstr x = mkRealConstr (dataTypeOf x) x
  dataTypeOf _ = mkFloatType "Float"

instance Data Double where
  gunfold _ start = start . fraction
  toConstr x = mkRealConstr (dataTypeOf x) x
  dataTypeOf _ = mkFloatType "Double"

instance Data Char where
  gunfold _ start = start . letter
  toConstr x = mkCharConstr (dataTypeOf x) x
  dataTypeOf _ = mkCharType "Char"

instance (Data k, Data a, Ord k) => Data (Map.Map k a) where
  gfoldl step start x = start Map.fromList `step` Map.toList x
  gunfold step start _ = step (start Map.fromList)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = derivedDataType "Data.Map.Internal.Map" [("fromList", [], False)]

instance (Data a, Ord a) => Data (Set.Set a) where
  gfoldl step start x = start Set.fromList `step` Set.toList x
  gunfold step start _ = step (start Set.fromList)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = derivedDataType "Data.Set.Internal.Set" [("fromList", [], False)]

instance Data a => Data (IntMap.IntMap a) where
  gfoldl step start x = start IntMap.fromList `step` IntMap.toList x
  gunfold step start _ = step (start IntMap.fromList)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = derivedDataType "Data.IntMap.Internal.IntMap" [("fromList", [], False)]

instance Data IntSet.IntSet where
  gfoldl step start x = start IntSet.fromList `step` IntSet.toList x
  gunfold step start _ = step (start IntSet.fromList)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = derivedDataType "Data.IntSet.Internal.IntSet" [("fromList", [], False)]

instance Data a => Data (Seq.Seq a) where
  gfoldl step start x = start Seq.fromList `step` Foldable.toList x
  gunfold step start _ = step (start Seq.fromList)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = derivedDataType "Data.Sequence.Seq" [("fromList", [], False)]

instance Data Text.Text where
  gfoldl step start x = start Text.pack `step` Text.unpack x
  gunfold step start _ = step (start Text.pack)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = derivedDataType "Data.Text.Text" [("pack", [], False)]

instance Data Lazy.Text where
  gfoldl step start x = start Lazy.pack `step` Lazy.unpack x
  gunfold step start _ = step (start Lazy.pack)
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = derivedDataType "Data.Text.Lazy.Text" [("pack", [], False)]

deriving instance Data ()
deriving instance Data Bool
deriving instance Data Ordering
deriving instance Data Void
deriving instance Data a => Data [a]
deriving instance Data a => Data (Maybe a)
deriving instance Data a => Data (NonEmpty a)
deriving instance Data a => Data (Identity a)
deriving instance Data a => Data (Down a)
deriving instance Data a => Data (Ratio a)
deriving instance Data a => Data (Tree a)
deriving instance (Data a, Data b) => Data (Either a b)
deriving instance (Data a, Data b) => Data (a, b)
deriving instance (Data a, Data b, Data c) => Data (a, b, c)
deriving instance (Data a, Data b, Data c, Data d) => Data (a, b, c, d)
deriving instance (Data a, Data b, Data c, Data d, Data e) => Data (a, b, c, d, e)
