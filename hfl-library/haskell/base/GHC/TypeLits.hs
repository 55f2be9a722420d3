{-# LANGUAGE DataKinds, NoStarIsType, TypeFamilies #-}

-- | Numbers and text as types. The type checker works out the families on them.
module GHC.TypeLits
  ( Nat, Symbol, KnownNat, natVal, KnownSymbol, symbolVal, sameNat, sameSymbol
  , type (+), type (-), type (*), type (^), Div, Mod, type (<=), type (<=?), CmpNat, CmpSymbol, AppendSymbol
  , TypeError, ErrorMessage (..)
  ) where

import Data.Typeable ((:~:) (..))
import Hfl.Base.Builtin
import Hfl.Base.Prim (primCoerce)
import Numeric.Natural (Natural)

infixl 6 +, -, :<>:
infixl 7 *, `Div`, `Mod`
infixr 8 ^
infix 4 <=, <=?
infixl 5 :$$:

type Nat = Natural

type family a + b
type family a - b
type family a * b
type family a ^ b
type family Div a b
type family Mod a b
type family a <=? b
type family CmpNat a b
type family CmpSymbol a b
type family AppendSymbol a b

type a <= b = (a <=? b) ~ 'True

-- | It has no equations, so whatever needs it fails to check.
type family TypeError message

data ErrorMessage = Text Symbol | forall t. ShowType t | ErrorMessage :<>: ErrorMessage | ErrorMessage :$$: ErrorMessage

natVal :: forall n proxy. KnownNat n => proxy n -> Integer
natVal _ = numberOf @n

symbolVal :: forall s proxy. KnownSymbol s => proxy s -> String
symbolVal _ = textOf @s

sameNat :: (KnownNat a, KnownNat b) => p a -> q b -> Maybe (a :~: b)
sameNat a b = if natVal a == natVal b then Just (primCoerce Refl) else Nothing

sameSymbol :: (KnownSymbol a, KnownSymbol b) => p a -> q b -> Maybe (a :~: b)
sameSymbol a b = if symbolVal a == symbolVal b then Just (primCoerce Refl) else Nothing
