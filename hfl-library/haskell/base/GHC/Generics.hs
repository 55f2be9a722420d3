{-# LANGUAGE AllowAmbiguousTypes, DataKinds, UndecidableInstances #-}

-- | Values as sums of products, with the names of their types, constructors and fields.
module GHC.Generics
  ( module Hfl.Base.Generics, Datatype (..), Constructor (..), Selector (..), Fixity (..), prec
  ) where

import Data.Functor.Const (Const)
import Data.Functor.Identity (Identity)
import Data.List.NonEmpty (NonEmpty)
import Data.Monoid (All, Any, Dual, First, Last, Product, Sum)
import Data.Ord (Down)
import Data.Proxy (Proxy)
import Data.Tree (Tree)
import Data.Void (Void)
import Hfl.Base.Builtin (KnownNat (..), KnownSymbol (..))
import Hfl.Base.Generics

data Fixity = Prefix | Infix Associativity Int
  deriving (Eq, Ord, Show, Read)

prec :: Fixity -> Int
prec Prefix = 10
prec (Infix _ level) = level

class Datatype d where
  datatypeName, moduleName, packageName :: t d f a -> String
  isNewtype :: t d f a -> Bool
  isNewtype _ = False

class Constructor c where
  conName :: t c f a -> String
  conFixity :: t c f a -> Fixity
  conFixity _ = Prefix
  conIsRecord :: t c f a -> Bool
  conIsRecord _ = False

class Selector s where
  selName :: t s f a -> String
  selSourceUnpackedness :: t s f a -> SourceUnpackedness
  selSourceStrictness :: t s f a -> SourceStrictness
  selDecidedStrictness :: t s f a -> DecidedStrictness

instance (KnownSymbol name, KnownSymbol home, KnownSymbol package, Demote wraps Bool) => Datatype ('MetaData name home package wraps) where
  datatypeName _ = textOf @name
  moduleName _ = textOf @home
  packageName _ = textOf @package
  isNewtype _ = demote @wraps

instance (KnownSymbol name, Demote fixity Fixity, Demote record Bool) => Constructor ('MetaCons name fixity record) where
  conName _ = textOf @name
  conFixity _ = demote @fixity
  conIsRecord _ = demote @record

instance (Demote name String, Demote written SourceStrictness, Demote decided DecidedStrictness) => Selector ('MetaSel name unpacked written decided) where
  selName _ = demote @name
  selSourceUnpackedness _ = NoSourceUnpackedness
  selSourceStrictness _ = demote @written
  selDecidedStrictness _ = demote @decided

-- | The value that a promoted constructor stands for.
class Demote promoted value where
  demote :: value

instance Demote 'False Bool where demote = False
instance Demote 'True Bool where demote = True
instance Demote 'LeftAssociative Associativity where demote = LeftAssociative
instance Demote 'RightAssociative Associativity where demote = RightAssociative
instance Demote 'NotAssociative Associativity where demote = NotAssociative
instance Demote 'NoSourceStrictness SourceStrictness where demote = NoSourceStrictness
instance Demote 'SourceStrict SourceStrictness where demote = SourceStrict
instance Demote 'DecidedLazy DecidedStrictness where demote = DecidedLazy
instance Demote 'DecidedStrict DecidedStrictness where demote = DecidedStrict
instance Demote 'Nothing String where demote = ""
instance KnownSymbol name => Demote ('Just name) String where demote = textOf @name
instance Demote 'PrefixI Fixity where demote = Prefix

instance (Demote side Associativity, KnownNat level) => Demote ('InfixI side level) Fixity where
  demote = Infix (demote @side) (fromInteger (numberOf @level))

deriving instance Generic ()
deriving instance Generic Bool
deriving instance Generic Ordering
deriving instance Generic Void
deriving instance Generic All
deriving instance Generic Any
deriving instance Generic [a]
deriving instance Generic (Maybe a)
deriving instance Generic (Either a b)
deriving instance Generic (NonEmpty a)
deriving instance Generic (Tree a)
deriving instance Generic (Identity a)
deriving instance Generic (Const a b)
deriving instance Generic (Proxy a)
deriving instance Generic (Down a)
deriving instance Generic (Dual a)
deriving instance Generic (First a)
deriving instance Generic (Last a)
deriving instance Generic (Sum a)
deriving instance Generic (Product a)
deriving instance Generic (a, b)
deriving instance Generic (a, b, c)
deriving instance Generic (a, b, c, d)
deriving instance Generic (a, b, c, d, e)
deriving instance Generic (a, b, c, d, e, f)
deriving instance Generic (a, b, c, d, e, f, g)

deriving instance Generic1 []
deriving instance Generic1 Maybe
deriving instance Generic1 (Either a)
deriving instance Generic1 NonEmpty
deriving instance Generic1 Tree
deriving instance Generic1 Identity
deriving instance Generic1 ((,) a)
