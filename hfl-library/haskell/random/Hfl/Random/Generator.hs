-- | Sources of random bits. The standard one is SplitMix (Steele, Lea and Flood, 2014).
module Hfl.Random.Generator (RandomGen (..), StdGen, mkStdGen) where

import Control.DeepSeq (NFData (..))
import Data.Bits
import Data.Word (Word32, Word64)
import Hfl.Base.Random (mixBits)

-- | An instance defines 'split', and one of 'next', 'genWord32' and 'genWord64'.
class RandomGen g where
  next :: g -> (Int, g)
  next g = case genWord64 g of (bits, g') -> (fromIntegral bits, g')

  genRange :: g -> (Int, Int)
  genRange _ = (minBound, maxBound)

  genWord32 :: g -> (Word32, g)
  genWord32 g = gather 0 1 g
    where
      (low, high) = genRange g
      radix = toInteger high - toInteger low + 1
      gather value reach source
        | reach >= (2 :: Integer) ^ (32 :: Int) = (fromInteger value, source)
        | otherwise = case next source of
            (digit, rest) -> gather (value * radix + toInteger digit - toInteger low) (reach * radix) rest

  genWord64 :: g -> (Word64, g)
  genWord64 g = case genWord32 g of
    (low, g') -> case genWord32 g' of
      (high, g'') -> (fromIntegral high `shiftL` 32 .|. fromIntegral low, g'')

  split :: g -> (g, g)

-- | A seed, and the odd step by which it advances.
data StdGen = StdGen !Int !Int deriving (Eq)

instance Show StdGen where
  showsPrec d (StdGen seed step) = showParen (d > 10) $
    showString "StdGen {unStdGen = SMGen " . shows (unsigned seed) . showChar ' ' . shows (unsigned step) . showChar '}'

instance NFData StdGen where
  rnf g = g `seq` ()

instance RandomGen StdGen where
  next (StdGen seed step) = let !advanced = seed + step; !bits = mixBits advanced in (bits, StdGen advanced step)
  genWord32 g = case next g of (bits, g') -> (fromIntegral bits, g')
  genWord64 g = case next g of (bits, g') -> (unsigned bits, g')
  split (StdGen seed step) = (StdGen second step, StdGen (mixBits first) (stepFrom second))
    where
      first = seed + step
      second = first + step

mkStdGen :: Int -> StdGen
mkStdGen n = StdGen (mixBits n) (stepFrom (n + fromIntegral (0x9e3779b97f4a7c15 :: Word64)))

unsigned :: Int -> Word64
unsigned = fromIntegral

-- | An odd step whose bits change often enough.
stepFrom :: Int -> Int
stepFrom n = fromIntegral (if popCount (folded 1 step) >= 24 then step else step `xor` 0xaaaaaaaaaaaaaaaa)
  where
    step = folded 31 (folded 27 (folded 30 (unsigned n) * 0xbf58476d1ce4e5b9) * 0x94d049bb133111eb) .|. 1
    folded distance bits = bits `xor` (bits `shiftR` distance)
