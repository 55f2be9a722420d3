{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | Random functions that can be shown, as the table of the calls that a test made.
module Test.QuickCheck.Function
  ( Fun (..), applyFun, apply, applyFun2, applyFun3, pattern Fn, pattern Fn2, pattern Fn3
  , (:->), Function (..), functionMap, functionShow, functionIntegral, functionRealFrac, functionBoundedEnum
  ) where

import Data.IORef
import Data.Int
import Data.IntMap (IntMap)
import Data.List (intercalate, nub)
import Data.Map (Map)
import Data.Ratio (Ratio)
import Data.Sequence (Seq)
import Data.Set (Set)
import Data.Word
import Hfl.Base.Prim (unsafePerformIO)
import Test.QuickCheck.Arbitrary

-- | A function, and the arguments that it has been called with, last first.
data a :-> b = Recorded (IORef [a]) (a -> b)

instance (Show a, Show b) => Show (a :-> b) where
  show (Recorded calls f) = "{" ++ intercalate ", " (nub (map entry (reverse (unsafePerformIO (readIORef calls))))) ++ "}"
    where entry x = show x ++ "->" ++ show (f x)

{-# NOINLINE recorded #-}
recorded :: (a -> b) -> a :-> b
recorded f = unsafePerformIO (fmap (`Recorded` f) (newIORef []))

-- | Recording works at any type, so an instance needs no methods.
class Function a where
  function :: (a -> b) -> a :-> b
  function = recorded

functionMap :: Function b => (a -> b) -> (b -> a) -> (a -> c) -> a :-> c
functionMap _ _ = recorded

functionShow :: (Show a, Read a) => (a -> c) -> a :-> c
functionShow = recorded

functionIntegral :: Integral a => (a -> b) -> a :-> b
functionIntegral = recorded

functionRealFrac :: RealFrac a => (a -> b) -> a :-> b
functionRealFrac = recorded

functionBoundedEnum :: (Eq a, Bounded a, Enum a) => (a -> b) -> a :-> b
functionBoundedEnum = recorded

instance Function ()
instance Function Bool
instance Function Char
instance Function Ordering
instance Function Int
instance Function Integer
instance Function Word
instance Function Double
instance Function Float
instance Function (Ratio a)
instance Function [a]
instance Function (Maybe a)
instance Function (Either a b)
instance Function (a, b)
instance Function (a, b, c)
instance Function (a, b, c, d)
instance Function Int8
instance Function Int16
instance Function Int32
instance Function Int64
instance Function Word8
instance Function Word16
instance Function Word32
instance Function Word64
instance Function (Set a)
instance Function (Seq a)
instance Function (IntMap a)
instance Function (Map k a)

data Fun a b = Fun (a :-> b) (a -> b)

instance (Show a, Show b) => Show (Fun a b) where
  show (Fun table _) = show table

instance Functor (Fun a) where
  fmap g (Fun (Recorded _ f) _) = observed (recorded (g . f))

instance (Function a, CoArbitrary a, Arbitrary b) => Arbitrary (Fun a b) where
  arbitrary = observed . function <$> arbitrary

observed :: (a :-> b) -> Fun a b
observed table@(Recorded calls f) = Fun table (\x -> unsafePerformIO (modifyIORef calls (x :) >> return (f x)))

applyFun, apply :: Fun a b -> a -> b
applyFun (Fun _ f) = f
apply = applyFun

applyFun2 :: Fun (a, b) c -> a -> b -> c
applyFun2 = curry . applyFun

applyFun3 :: Fun (a, b, c) d -> a -> b -> c -> d
applyFun3 f a b c = applyFun f (a, b, c)

pattern Fn :: (a -> b) -> Fun a b
pattern Fn f <- (applyFun -> f)

pattern Fn2 :: (a -> b -> c) -> Fun (a, b) c
pattern Fn2 f <- (applyFun2 -> f)

pattern Fn3 :: (a -> b -> c -> d) -> Fun (a, b, c) d
pattern Fn3 f <- (applyFun3 -> f)
