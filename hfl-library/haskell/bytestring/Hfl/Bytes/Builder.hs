-- | Bytes to be joined in constant time.
module Hfl.Bytes.Builder (Builder (..), bytes, littleEndian, bigEndian, Prim (..), FixedPrim, BoundedPrim) where

import Data.Bits (FiniteBits)
import Data.String (IsString (..))
import Data.Word (Word8)
import Hfl.Memory (bytesOf)
import Hfl.Unicode (toUtf8)

newtype Builder = Builder ([Word8] -> [Word8])

instance Semigroup Builder where
  Builder front <> Builder back = Builder (\rest -> front (back rest))

instance Monoid Builder where
  mempty = Builder id

instance IsString Builder where
  fromString = bytes . toUtf8

bytes :: [Word8] -> Builder
bytes list = Builder (list ++)

littleEndian, bigEndian :: (Integral a, FiniteBits a) => a -> Builder
littleEndian = bytes . bytesOf
bigEndian = bytes . reverse . bytesOf

newtype Prim size a = Prim (a -> Builder)

data FixedSize
data BoundedSize

type FixedPrim = Prim FixedSize
type BoundedPrim = Prim BoundedSize
