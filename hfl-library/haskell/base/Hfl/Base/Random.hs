-- | The bit mixing under random numbers and generated test data.
module Hfl.Base.Random (mixBits, deriveSeed) where

-- | The finaliser of SplitMix, on all 64 bits.
foreign import prim "mixBits" mixBits :: Int -> Int

-- | An independent seed for each seed and key, in @[0, 2^60)@.
foreign import prim "deriveSeed" deriveSeed :: Int -> Int -> Int
