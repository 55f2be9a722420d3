-- | Encoders of single values. Those of a fixed size are no different here from those of a bounded one.
module Data.ByteString.Builder.Prim (module Data.ByteString.Builder.Prim, BoundedPrim, FixedPrim) where

import Data.ByteString qualified as Strict
import Data.ByteString.Builder (Builder)
import Data.ByteString.Builder qualified as Builder
import Data.ByteString.Builder.Extra qualified as Builder
import Data.ByteString.Lazy qualified as Lazy
import Data.Int
import Data.List (unfoldr)
import Data.Word
import Hfl.Bytes.Builder (BoundedPrim, FixedPrim, Prim (..))

infixl 4 >$<
infixr 5 >*<

(>$<) :: (b -> a) -> Prim size a -> Prim size b
change >$< Prim encode = Prim (encode . change)

(>*<) :: Prim size a -> Prim size b -> Prim size (a, b)
Prim first >*< Prim second = Prim (\(a, b) -> first a <> second b)

emptyB :: BoundedPrim a
emptyB = Prim mempty

emptyF :: FixedPrim a
emptyF = Prim mempty

liftFixedToBounded :: FixedPrim a -> BoundedPrim a
liftFixedToBounded (Prim encode) = Prim encode

eitherB :: BoundedPrim a -> BoundedPrim b -> BoundedPrim (Either a b)
eitherB (Prim left) (Prim right) = Prim (either left right)

condB :: (a -> Bool) -> BoundedPrim a -> BoundedPrim a -> BoundedPrim a
condB holds (Prim yes) (Prim no) = Prim (\x -> if holds x then yes x else no x)

primBounded, primFixed :: Prim size a -> a -> Builder
primBounded (Prim encode) = encode
primFixed = primBounded

primMapListBounded, primMapListFixed :: Prim size a -> [a] -> Builder
primMapListBounded = foldMap . primBounded
primMapListFixed = primMapListBounded

primUnfoldrBounded, primUnfoldrFixed :: Prim size b -> (a -> Maybe (b, a)) -> a -> Builder
primUnfoldrBounded prim next = primMapListBounded prim . unfoldr next
primUnfoldrFixed = primUnfoldrBounded

primMapByteStringBounded, primMapByteStringFixed :: Prim size Word8 -> Strict.ByteString -> Builder
primMapByteStringBounded prim = primMapListBounded prim . Strict.unpack
primMapByteStringFixed = primMapByteStringBounded

primMapLazyByteStringBounded, primMapLazyByteStringFixed :: Prim size Word8 -> Lazy.ByteString -> Builder
primMapLazyByteStringBounded prim = primMapListBounded prim . Lazy.unpack
primMapLazyByteStringFixed = primMapLazyByteStringBounded

char7, char8 :: FixedPrim Char
char7 = Prim Builder.char7
char8 = Prim Builder.char8

charUtf8 :: BoundedPrim Char
charUtf8 = Prim Builder.charUtf8

int8 :: FixedPrim Int8
int8 = Prim Builder.int8

word8, word8HexFixed :: FixedPrim Word8
word8 = Prim Builder.word8
word8HexFixed = Prim Builder.word8HexFixed

int16BE, int16LE, int16Host :: FixedPrim Int16
int16BE = Prim Builder.int16BE
int16LE = Prim Builder.int16LE
int16Host = Prim Builder.int16LE

int32BE, int32LE, int32Host :: FixedPrim Int32
int32BE = Prim Builder.int32BE
int32LE = Prim Builder.int32LE
int32Host = Prim Builder.int32LE

int64BE, int64LE, int64Host :: FixedPrim Int64
int64BE = Prim Builder.int64BE
int64LE = Prim Builder.int64LE
int64Host = Prim Builder.int64LE

word16BE, word16LE, word16Host :: FixedPrim Word16
word16BE = Prim Builder.word16BE
word16LE = Prim Builder.word16LE
word16Host = Prim Builder.word16LE

word32BE, word32LE, word32Host :: FixedPrim Word32
word32BE = Prim Builder.word32BE
word32LE = Prim Builder.word32LE
word32Host = Prim Builder.word32LE

word64BE, word64LE, word64Host :: FixedPrim Word64
word64BE = Prim Builder.word64BE
word64LE = Prim Builder.word64LE
word64Host = Prim Builder.word64LE

floatBE, floatLE, floatHost :: FixedPrim Float
floatBE = Prim Builder.floatBE
floatLE = Prim Builder.floatLE
floatHost = Prim Builder.floatLE

doubleBE, doubleLE, doubleHost :: FixedPrim Double
doubleBE = Prim Builder.doubleBE
doubleLE = Prim Builder.doubleLE
doubleHost = Prim Builder.doubleLE

intHost :: FixedPrim Int
intHost = Prim Builder.intHost

wordHost :: FixedPrim Word
wordHost = Prim Builder.wordHost

intDec :: BoundedPrim Int
intDec = Prim Builder.intDec

wordDec, wordHex :: BoundedPrim Word
wordDec = Prim Builder.wordDec
wordHex = Prim Builder.wordHex

word8Dec, word8Hex :: BoundedPrim Word8
word8Dec = Prim Builder.word8Dec
word8Hex = Prim Builder.word8Hex
