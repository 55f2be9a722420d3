-- | The types whose values can be drawn at random.
module Hfl.Random.Values (Random (..)) where

import Data.Int (Int16, Int32, Int64, Int8)
import Data.Word (Word16, Word32, Word64, Word8)
import Hfl.Random.Generator
import Hfl.Random.Range

class Random a where
  randomR :: RandomGen g => (a, a) -> g -> (a, g)
  random :: RandomGen g => g -> (a, g)

  randomRs :: RandomGen g => (a, a) -> g -> [a]
  randomRs range = stream (randomR range)

  randoms :: RandomGen g => g -> [a]
  randoms = stream random

  -- | One value from a well-mixed seed of 60 bits, which spares QuickCheck a generator.
  fromSeed :: (a, a) -> Int -> a
  fromSeed = byGenerator

stream :: Draw g a -> g -> [a]
stream draw g = case draw g of (x, g') -> x `seq` (x : stream draw g')

byGenerator :: Random a => (a, a) -> Int -> a
byGenerator range = fst . randomR range . mkStdGen

-- | The widest range in which a remainder of 60 bits has no bias that matters.
narrow :: Integer
narrow = 1000000000000000

instance Random Int where
  randomR = byMask genWord64
  random = mapDraw fromIntegral genWord64
  fromSeed (low, high) seed = fromInteger (fromSeed (toInteger low, toInteger high) seed)

instance Random Integer where
  randomR = anyInteger
  random = mapDraw (\n -> toInteger (n :: Int)) random
  fromSeed range@(low, high) seed
    | low <= high && high - low < narrow = low + toInteger seed `rem` (high - low + 1)
    | otherwise = byGenerator range seed

instance Random Char where
  randomR (low, high) = mapDraw toEnum (byProduct (fromEnum low, fromEnum high))
  random = randomR (minBound, maxBound)

instance Random Bool where
  randomR (low, high) g = if low == high then (low, g) else random g
  random = mapDraw odd genWord32

instance Random Double where
  randomR = between unitDouble
  random = mapDraw (1 -) unitDouble

instance Random Float where
  randomR = between unitFloat
  random = mapDraw (1 -) unitFloat

between :: RealFloat a => Draw g a -> (a, a) -> Draw g a
between unit (low, high) g
  | low == high = (low, g)
  | otherwise = mapDraw (\x -> x * low + (1 - x) * high) unit g

instance (Random a, Random b) => Random (a, b) where
  randomR ((a, b), (a', b')) = both (randomR (a, a')) (randomR (b, b'))
  random = both random random

instance (Random a, Random b, Random c) => Random (a, b, c) where
  randomR ((a, b, c), (a', b', c')) = mapDraw flatten (randomR ((a, (b, c)), (a', (b', c'))))
  random = mapDraw flatten random

both :: Draw g a -> Draw g b -> Draw g (a, b)
both first second g = case first g of (a, g') -> mapDraw ((,) a) second g'

flatten :: (a, (b, c)) -> (a, b, c)
flatten (a, (b, c)) = (a, b, c)

instance Random Int8 where
  randomR = byMask genWord32
  random = mapDraw fromIntegral genWord32

instance Random Int16 where
  randomR = byMask genWord32
  random = mapDraw fromIntegral genWord32

instance Random Int32 where
  randomR = byMask genWord32
  random = mapDraw fromIntegral genWord32

instance Random Int64 where
  randomR = byMask genWord64
  random = mapDraw fromIntegral genWord64

instance Random Word where
  randomR = byMask genWord64
  random = mapDraw fromIntegral genWord64

instance Random Word8 where
  randomR = byProduct
  random = mapDraw fromIntegral genWord32

instance Random Word16 where
  randomR = byProduct
  random = mapDraw fromIntegral genWord32

instance Random Word32 where
  randomR = byProduct
  random = genWord32

instance Random Word64 where
  randomR = byMask genWord64
  random = genWord64
