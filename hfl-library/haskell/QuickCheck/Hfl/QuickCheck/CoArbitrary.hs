{-# LANGUAGE DefaultSignatures #-}

-- | How an argument perturbs a generator, which is what makes random functions.
module Hfl.QuickCheck.CoArbitrary
  ( CoArbitrary (..), coarbitraryIntegral, coarbitraryReal, coarbitraryShow, coarbitraryEnum, genericCoarbitrary
  ) where

import Data.Foldable (toList)
import Data.Int
import Data.IntMap (IntMap)
import Data.IntMap qualified as IntMap
import Data.Map (Map)
import Data.Map qualified as Map
import Data.Proxy (Proxy (..))
import Data.Ratio (Ratio, denominator, numerator)
import Data.Sequence (Seq)
import Data.Set (Set)
import Data.Word
import Hfl.Base.Generics (Generic (..))
import Hfl.Generic
import Hfl.QuickCheck.Gen

class CoArbitrary a where
  coarbitrary :: a -> Gen b -> Gen b
  default coarbitrary :: (Generic a, Fields CoArbitrary (Rep a)) => a -> Gen b -> Gen b
  coarbitrary = genericCoarbitrary

genericCoarbitrary :: (Generic a, Fields CoArbitrary (Rep a)) => a -> Gen b -> Gen b
genericCoarbitrary = foldFields (Proxy @CoArbitrary) coarbitrary

coarbitraryIntegral :: Integral a => a -> Gen b -> Gen b
coarbitraryIntegral = variant

coarbitraryReal :: Real a => a -> Gen b -> Gen b
coarbitraryReal = coarbitrary . toRational

coarbitraryShow :: Show a => a -> Gen b -> Gen b
coarbitraryShow = coarbitrary . show

coarbitraryEnum :: Enum a => a -> Gen b -> Gen b
coarbitraryEnum = variant . fromEnum

alternative :: Int -> Gen b -> Gen b
alternative = variant

instance CoArbitrary () where
  coarbitrary _ = id

instance CoArbitrary a => CoArbitrary (Maybe a) where
  coarbitrary = maybe (alternative 0) (\x -> alternative 1 . coarbitrary x)

instance (CoArbitrary a, CoArbitrary b) => CoArbitrary (Either a b) where
  coarbitrary = either (\x -> alternative 0 . coarbitrary x) (\y -> alternative 1 . coarbitrary y)

instance CoArbitrary a => CoArbitrary [a] where
  coarbitrary = foldr (\x rest -> alternative 1 . coarbitrary x . rest) (alternative 0)

instance (CoArbitrary a, CoArbitrary b) => CoArbitrary (a, b) where
  coarbitrary (a, b) = coarbitrary a . coarbitrary b

instance (CoArbitrary a, CoArbitrary b, CoArbitrary c) => CoArbitrary (a, b, c) where
  coarbitrary (a, b, c) = coarbitrary (a, (b, c))

instance (Integral a, CoArbitrary a) => CoArbitrary (Ratio a) where
  coarbitrary ratio = coarbitrary (numerator ratio, denominator ratio)

instance CoArbitrary Bool where
  coarbitrary = coarbitraryEnum

instance CoArbitrary Char where
  coarbitrary = coarbitraryEnum

instance CoArbitrary Ordering where
  coarbitrary = coarbitraryEnum

instance CoArbitrary Int where
  coarbitrary = coarbitraryIntegral

instance CoArbitrary Integer where
  coarbitrary = coarbitraryIntegral

instance CoArbitrary Word where
  coarbitrary = coarbitraryIntegral

instance CoArbitrary Double where
  coarbitrary = coarbitraryReal

instance CoArbitrary Float where
  coarbitrary = coarbitraryReal

instance CoArbitrary a => CoArbitrary (Set a) where coarbitrary = coarbitrary . toList
instance CoArbitrary a => CoArbitrary (Seq a) where coarbitrary = coarbitrary . toList
instance CoArbitrary a => CoArbitrary (IntMap a) where coarbitrary = coarbitrary . IntMap.toList
instance (CoArbitrary k, CoArbitrary a) => CoArbitrary (Map k a) where coarbitrary = coarbitrary . Map.toList

instance (CoArbitrary a, CoArbitrary b, CoArbitrary c, CoArbitrary d) => CoArbitrary (a, b, c, d) where
  coarbitrary (a, b, c, d) = coarbitrary ((a, b), (c, d))

instance CoArbitrary Int8 where coarbitrary = coarbitraryIntegral
instance CoArbitrary Int16 where coarbitrary = coarbitraryIntegral
instance CoArbitrary Int32 where coarbitrary = coarbitraryIntegral
instance CoArbitrary Int64 where coarbitrary = coarbitraryIntegral
instance CoArbitrary Word8 where coarbitrary = coarbitraryIntegral
instance CoArbitrary Word16 where coarbitrary = coarbitraryIntegral
instance CoArbitrary Word32 where coarbitrary = coarbitraryIntegral
instance CoArbitrary Word64 where coarbitrary = coarbitraryIntegral
