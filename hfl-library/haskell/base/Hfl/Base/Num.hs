{-# LANGUAGE NoImplicitPrelude #-}

-- | Addition and multiplication.
module Hfl.Base.Num (Num (..), subtract) where

import Hfl.Base.Core
import Hfl.Base.Ord

infixl 7 *
infixl 6 +, -

class Num a where
  (+), (-), (*) :: a -> a -> a
  negate, abs, signum :: a -> a
  fromInteger :: Integer -> a
  x - y = x + negate y
  negate x = 0 - x

subtract :: Num a => a -> a -> a
subtract x y = y - x

instance Num Int where
  x + y = primIntAdd x y
  x - y = primIntSub x y
  x * y = primIntMul x y
  negate x = primIntSub 0 x
  abs x = if x < 0 then primIntSub 0 x else x
  signum x = if x < 0 then primIntSub 0 1 else if x == 0 then 0 else 1
  fromInteger n = primWrapInt n

instance Num Integer where
  x + y = primIntegerAdd x y
  x - y = primIntegerSub x y
  x * y = primIntegerMul x y
  negate x = primIntegerSub 0 x
  abs x = if x < 0 then primIntegerSub 0 x else x
  signum x = if x < 0 then primIntegerSub 0 1 else if x == 0 then 0 else 1
  fromInteger n = n

instance Num Double where
  x + y = primDoubleAdd x y
  x - y = primDoubleSub x y
  x * y = primDoubleMul x y
  negate x = primDoubleNegate x
  abs x = primDoubleAbs x
  signum x = if x > 0 then 1 else if x < 0 then primDoubleNegate 1 else x
  fromInteger n = primToDouble n

foreign import prim "doubleNegate" primDoubleNegate :: Double -> Double
foreign import prim "doubleAbs" primDoubleAbs :: Double -> Double
