{-# LANGUAGE NoImplicitPrelude #-}

-- | The types that the VM knows and the operations built into it.
module Hfl.Base.Prim (module Hfl.Base.Prim) where

infixr 0 `seq`
infixr 5 :|

data Type
data Constraint

data Int
data Integer
data Char
data Double

data Bool = False | True
data Ordering = LT | EQ | GT
data Maybe a = Nothing | Just a
data Either a b = Left a | Right b
data NonEmpty a = a :| [a]

type String = [Char]

-- | The token that an action is applied to. The effect happens when that application is evaluated.
data World

-- | An action's result: evaluating the box runs the action and leaves the result alone.
data Done a = Done a

newtype IO a = IO (World -> Done a)

unIO :: IO a -> World -> Done a
unIO (IO action) = action

unsafePerformIO :: IO a -> a
unsafePerformIO (IO action) = case action (primCoerce ()) of Done x -> x

unsafeInterleaveIO :: IO a -> IO a
unsafeInterleaveIO (IO action) = IO (\w -> Done (case action w of Done x -> x))

foreign import prim "intAdd" primIntAdd :: Int -> Int -> Int
foreign import prim "intSub" primIntSub :: Int -> Int -> Int
foreign import prim "intMul" primIntMul :: Int -> Int -> Int
foreign import prim "intQuot" primIntQuot :: Int -> Int -> Int
foreign import prim "intRem" primIntRem :: Int -> Int -> Int
foreign import prim "intDiv" primIntDiv :: Int -> Int -> Int
foreign import prim "intMod" primIntMod :: Int -> Int -> Int
foreign import prim "intAnd" primIntAnd :: Int -> Int -> Int
foreign import prim "intOr" primIntOr :: Int -> Int -> Int
foreign import prim "intXor" primIntXor :: Int -> Int -> Int

foreign import prim "integerAdd" primIntegerAdd :: Integer -> Integer -> Integer
foreign import prim "integerSub" primIntegerSub :: Integer -> Integer -> Integer
foreign import prim "integerMul" primIntegerMul :: Integer -> Integer -> Integer
foreign import prim "integerQuot" primIntegerQuot :: Integer -> Integer -> Integer
foreign import prim "integerRem" primIntegerRem :: Integer -> Integer -> Integer
foreign import prim "integerDiv" primIntegerDiv :: Integer -> Integer -> Integer
foreign import prim "integerMod" primIntegerMod :: Integer -> Integer -> Integer
foreign import prim "intAnd" primIntegerAnd :: Integer -> Integer -> Integer
foreign import prim "intOr" primIntegerOr :: Integer -> Integer -> Integer
foreign import prim "intXor" primIntegerXor :: Integer -> Integer -> Integer
foreign import prim "shiftLeft" primShiftLeft :: Integer -> Int -> Integer
foreign import prim "shiftRight" primShiftRight :: Integer -> Int -> Integer

-- | How many bits the magnitude has.
foreign import prim "bitLength" primBitLength :: Integer -> Int

-- | How many bits of the magnitude are set.
foreign import prim "popCount" primPopCount :: Integer -> Int

foreign import prim "wrapInt" primWrapInt :: Integer -> Int
foreign import prim "coerce" primIntToInteger :: Int -> Integer

foreign import prim "doubleAdd" primDoubleAdd :: Double -> Double -> Double
foreign import prim "doubleSub" primDoubleSub :: Double -> Double -> Double
foreign import prim "doubleMul" primDoubleMul :: Double -> Double -> Double
foreign import prim "doubleDiv" primDoubleDiv :: Double -> Double -> Double
foreign import prim "toDouble" primToDouble :: Integer -> Double

-- The comparisons take two Ints, Integers, Chars or Doubles.
foreign import prim "equal" primEqual :: a -> a -> Bool
foreign import prim "less" primLess :: a -> a -> Bool
foreign import prim "lessEqual" primLessEqual :: a -> a -> Bool

foreign import prim "ord" primOrd :: Char -> Int
foreign import prim "chr" primChr :: Int -> Char

-- | The place of a value's constructor in its declaration.
foreign import prim "conIndex" primConIndex :: a -> Int

-- | The constructor without fields at that place in the declaration of the value's type.
foreign import prim "conAt" primConAt :: a -> Int -> a

foreign import prim "seq" seq :: a -> b -> b
foreign import prim "coerce" primCoerce :: a -> b
foreign import prim "sameObject" primSameObject :: a -> a -> Bool

-- | The second components in the derived order of the first, unless comparing those meets a thunk.
foreign import prim "sortByFirst" primSortByFirst :: [(k, a)] -> Maybe [a]

-- | A mutable array counted from zero, under every reference and array type.
data Slots a

foreign import prim "newArray" newSlots :: Int -> a -> IO (Slots a)
foreign import prim "readArray" readSlot :: Slots a -> Int -> IO a
foreign import prim "writeArray" writeSlot :: Slots a -> Int -> a -> IO ()
foreign import prim "indexArray" indexSlot :: Slots a -> Int -> a
foreign import prim "arrayLength" slotCount :: Slots a -> Int

-- | Source and its offset, target and its offset, count.
foreign import prim "copyArray" copySlots :: Slots a -> Int -> Slots a -> Int -> Int -> IO ()

-- | A suspended stack.
data Continuation

foreign import prim "suspend" primSuspend :: (Continuation -> IO b) -> IO ()
foreign import prim "resume" primResume :: Continuation -> IO a
