{-# LANGUAGE DataKinds, GADTs, TypeFamilies #-}

-- | Proofs that two types are equal.
module Data.Type.Equality ((:~:) (..), type (~), sym, trans, castWith, gcastWith, TestEquality (..), type (==)) where

import Data.Typeable ((:~:) (..))

infix 4 ==

sym :: a :~: b -> b :~: a
sym Refl = Refl

trans :: a :~: b -> b :~: c -> a :~: c
trans Refl Refl = Refl

castWith :: a :~: b -> a -> b
castWith Refl x = x

gcastWith :: a :~: b -> (a ~ b => r) -> r
gcastWith Refl x = x

class TestEquality f where
  testEquality :: f a -> f b -> Maybe (a :~: b)

type family a == b where
  a == a = 'True
  _ == _ = 'False
