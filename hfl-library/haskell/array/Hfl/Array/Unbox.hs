-- | The element types of unboxed arrays and vectors, which hold evaluated elements only.
module Hfl.Array.Unbox (Unbox (..), settleAll) where

import Data.Int (Int16, Int32, Int64, Int8)
import Data.Word (Word16, Word32, Word64, Word8)

class Unbox e where
  -- | What an element is until it is written.
  blank :: e
  settle :: e -> ()
  settle !_ = ()

settleAll :: Unbox e => [e] -> ()
settleAll [] = ()
settleAll (x : xs) = settle x `seq` settleAll xs

instance Unbox () where blank = ()
instance Unbox Bool where blank = False
instance Unbox Char where blank = '\0'
instance Unbox Double where blank = 0
instance Unbox Float where blank = 0
instance Unbox Int where blank = 0
instance Unbox Int8 where blank = 0
instance Unbox Int16 where blank = 0
instance Unbox Int32 where blank = 0
instance Unbox Int64 where blank = 0
instance Unbox Word where blank = 0
instance Unbox Word8 where blank = 0
instance Unbox Word16 where blank = 0
instance Unbox Word32 where blank = 0
instance Unbox Word64 where blank = 0

instance (Unbox a, Unbox b) => Unbox (a, b) where
  blank = (blank, blank)
  settle (a, b) = settle a `seq` settle b

instance (Unbox a, Unbox b, Unbox c) => Unbox (a, b, c) where
  blank = (blank, blank, blank)
  settle (a, b, c) = settle a `seq` settle (b, c)
