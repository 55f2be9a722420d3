{-# LANGUAGE MagicHash, PatternSynonyms #-}

-- | Unboxed values, as other names for the boxed ones.
module Hfl.Unboxed (module Hfl.Unboxed, Int (I#), Word (W#), Char (C#), Double (D#), Float (F#)) where

import Data.Bits
import Data.Char (ord)
import Hfl.Base.Prim (primChr)

infixl 7 *#, *##, /##
infixl 6 +#, -#, +##, -##
infix 4 ==#, /=#, <#, <=#, >#, >=#

type Int# = Int
type Word# = Word
type Char# = Char
type Double# = Double
type Float# = Float

pattern I# :: Int# -> Int
pattern I# x = !x

pattern W# :: Word# -> Word
pattern W# x = !x

pattern C# :: Char# -> Char
pattern C# x = !x

pattern D# :: Double# -> Double
pattern D# x = !x

pattern F# :: Float# -> Float
pattern F# x = !x

isTrue# :: Int# -> Bool
isTrue# = (/= 0)

(+#), (-#), (*#), quotInt#, remInt#, andI#, orI#, xorI#, uncheckedIShiftL#, uncheckedIShiftRA# :: Int# -> Int# -> Int#
(+#) = (+)
(-#) = (-)
(*#) = (*)
quotInt# = quot
remInt# = rem
andI# = (.&.)
orI# = (.|.)
xorI# = xor
uncheckedIShiftL# = shiftL
uncheckedIShiftRA# = shiftR

negateInt# :: Int# -> Int#
negateInt# = negate

(==#), (/=#), (<#), (<=#), (>#), (>=#) :: Int# -> Int# -> Int#
a ==# b = fromEnum (a == b)
a /=# b = fromEnum (a /= b)
a <# b = fromEnum (a < b)
a <=# b = fromEnum (a <= b)
a ># b = fromEnum (a > b)
a >=# b = fromEnum (a >= b)

(+##), (-##), (*##), (/##) :: Double# -> Double# -> Double#
(+##) = (+)
(-##) = (-)
(*##) = (*)
(/##) = (/)

and#, or#, xor#, plusWord#, minusWord#, timesWord# :: Word# -> Word# -> Word#
and# = (.&.)
or# = (.|.)
xor# = xor
plusWord# = (+)
minusWord# = (-)
timesWord# = (*)

shiftL#, shiftRL#, uncheckedShiftL#, uncheckedShiftRL# :: Word# -> Int# -> Word#
shiftL# = shiftL
shiftRL# = shiftR
uncheckedShiftL# = shiftL
uncheckedShiftRL# = shiftR

int2Word# :: Int# -> Word#
int2Word# = fromIntegral

word2Int# :: Word# -> Int#
word2Int# = fromIntegral

int2Double# :: Int# -> Double#
int2Double# = fromIntegral

ord# :: Char# -> Int#
ord# = ord

chr# :: Int# -> Char#
chr# = primChr
