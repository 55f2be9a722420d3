{-# LANGUAGE DataKinds, TypeFamilies #-}

-- | The types that a derived representation is made of.
module Hfl.Base.Generics (module Hfl.Base.Generics) where

import Data.Kind (Type)
import GHC.TypeLits (Nat, Symbol)

infixr 5 :+:
infixr 6 :*:
infixr 7 :.:

class Generic a where
  type Rep a :: Type -> Type
  from :: a -> Rep a x
  to :: Rep a x -> a

class Generic1 f where
  type Rep1 f :: Type -> Type
  from1 :: f a -> Rep1 f a
  to1 :: Rep1 f a -> f a

data V1 p
  deriving (Eq, Ord, Show, Functor, Foldable, Traversable)

data U1 p = U1
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

newtype Par1 p = Par1 {unPar1 :: p}
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

newtype Rec1 f p = Rec1 {unRec1 :: f p}
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

newtype K1 i c p = K1 {unK1 :: c}
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

newtype M1 i c f p = M1 {unM1 :: f p}
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

data (f :+: g) p = L1 (f p) | R1 (g p)
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

data (f :*: g) p = f p :*: g p
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

newtype (f :.: g) p = Comp1 {unComp1 :: f (g p)}
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

data R
data D
data C
data S

type Rec0 = K1 R
type D1 = M1 D
type C1 = M1 C
type S1 = M1 S

data Meta
  = MetaData Symbol Symbol Symbol Bool
  | MetaCons Symbol FixityI Bool
  | MetaSel (Maybe Symbol) SourceUnpackedness SourceStrictness DecidedStrictness

data FixityI = PrefixI | InfixI Associativity Nat

data Associativity = LeftAssociative | RightAssociative | NotAssociative
  deriving (Eq, Ord, Show, Read, Enum, Bounded)

data SourceUnpackedness = NoSourceUnpackedness | SourceNoUnpack | SourceUnpack
  deriving (Eq, Ord, Show, Read, Enum, Bounded)

data SourceStrictness = NoSourceStrictness | SourceLazy | SourceStrict
  deriving (Eq, Ord, Show, Read, Enum, Bounded)

data DecidedStrictness = DecidedLazy | DecidedStrict | DecidedUnpack
  deriving (Eq, Ord, Show, Read, Enum, Bounded)
