-- | Values as bytes in memory, laid out as on a 64-bit little-endian machine.
module Foreign.Storable (Storable (..)) where

import Control.Monad (zipWithM_, (<$!>))
import Data.Bits (FiniteBits)
import Data.Int
import Data.Word
import Foreign.Ptr
import GHC.Float (castDoubleToWord64, castFloatToWord32, castWord32ToFloat, castWord64ToDouble)
import Hfl.Array.Slice qualified as Slice
import Hfl.Memory

class Storable a where
  sizeOf, alignment :: a -> Int
  peek :: Ptr a -> IO a
  poke :: Ptr a -> a -> IO ()
  peekElemOff :: Ptr a -> Int -> IO a
  pokeElemOff :: Ptr a -> Int -> a -> IO ()
  peekByteOff :: Ptr b -> Int -> IO a
  pokeByteOff :: Ptr b -> Int -> a -> IO ()
  peek pointer = peekElemOff pointer 0
  poke pointer = pokeElemOff pointer 0
  peekElemOff pointer i = peekByteOff pointer (i * sizeOf (undefined :: a))
  pokeElemOff pointer i x = pokeByteOff pointer (i * sizeOf x) x
  peekByteOff pointer = peek . plusPtr pointer
  pokeByteOff pointer = poke . plusPtr pointer

peekNumber :: forall a. (Storable a, Num a) => Ptr a -> IO a
peekNumber pointer = fromBytes <$!> mapM (Slice.readAt bytes) [0 .. Slice.length bytes - 1]
  where
    bytes = region pointer (sizeOf (0 :: a))

pokeNumber :: (Storable a, Integral a, FiniteBits a) => Ptr a -> a -> IO ()
pokeNumber pointer n = zipWithM_ (\i !byte -> Slice.writeAt (region pointer (sizeOf n)) i byte) [0 ..] (bytesOf n)

instance Storable Word8 where { sizeOf _ = 1; alignment = sizeOf; peek = peekNumber; poke = pokeNumber }
instance Storable Word16 where { sizeOf _ = 2; alignment = sizeOf; peek = peekNumber; poke = pokeNumber }
instance Storable Word32 where { sizeOf _ = 4; alignment = sizeOf; peek = peekNumber; poke = pokeNumber }
instance Storable Word64 where { sizeOf _ = 8; alignment = sizeOf; peek = peekNumber; poke = pokeNumber }
instance Storable Word where { sizeOf _ = 8; alignment = sizeOf; peek = peekNumber; poke = pokeNumber }
instance Storable Int8 where { sizeOf _ = 1; alignment = sizeOf; peek = peekNumber; poke = pokeNumber }
instance Storable Int16 where { sizeOf _ = 2; alignment = sizeOf; peek = peekNumber; poke = pokeNumber }
instance Storable Int32 where { sizeOf _ = 4; alignment = sizeOf; peek = peekNumber; poke = pokeNumber }
instance Storable Int64 where { sizeOf _ = 8; alignment = sizeOf; peek = peekNumber; poke = pokeNumber }
instance Storable Int where { sizeOf _ = 8; alignment = sizeOf; peek = peekNumber; poke = pokeNumber }

peekAs :: Storable b => (b -> a) -> Ptr a -> IO a
peekAs convert pointer = convert <$!> peek (castPtr pointer)

pokeAs :: Storable b => (a -> b) -> Ptr a -> a -> IO ()
pokeAs convert pointer = poke (castPtr pointer) . convert

instance Storable () where
  sizeOf _ = 0
  alignment _ = 1
  peek _ = return ()
  poke _ _ = return ()

instance Storable Bool where
  sizeOf _ = 4
  alignment = sizeOf
  peek = peekAs (/= (0 :: Int32))
  poke = pokeAs (\b -> if b then 1 else 0 :: Int32)

instance Storable Char where
  sizeOf _ = 4
  alignment = sizeOf
  peek = peekAs (toEnum . fromIntegral @Word32)
  poke = pokeAs (fromIntegral @_ @Word32 . fromEnum)

instance Storable Float where
  sizeOf _ = 4
  alignment = sizeOf
  peek = peekAs castWord32ToFloat
  poke = pokeAs castFloatToWord32

instance Storable Double where
  sizeOf _ = 8
  alignment = sizeOf
  peek = peekAs castWord64ToDouble
  poke = pokeAs castDoubleToWord64
