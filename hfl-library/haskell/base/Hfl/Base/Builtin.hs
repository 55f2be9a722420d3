{-# LANGUAGE AllowAmbiguousTypes, FunctionalDependencies #-}

-- | The classes, besides @Typeable@, whose instances the type checker builds.
module Hfl.Base.Builtin (Coercible, coerce, HasField (..), Symbol, KnownNat (..), KnownSymbol (..)) where

import Hfl.Base.Prim (primCoerce)

class Coercible a b

coerce :: forall a b. Coercible a b => a -> b
coerce = primCoerce

class HasField name record field | name record -> field where
  getField :: record -> field

data Symbol

class KnownNat n where
  numberOf :: Integer

class KnownSymbol s where
  textOf :: String
