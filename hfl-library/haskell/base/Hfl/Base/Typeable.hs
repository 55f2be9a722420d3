{-# LANGUAGE NoImplicitPrelude #-}

-- | Types as values. The type checker builds every instance.
module Hfl.Base.Typeable
  ( Typeable (..), Tagged (..), TypeRep (..), typeConstructorRep, typeApplicationRep, typeOf, cast
  ) where

import Hfl.Base.Core
import Hfl.Base.Ord
import Hfl.Base.Show

-- | A type constructor's number and name, and its arguments.
data TypeRep = TypeRep !Int String [TypeRep]

newtype Tagged a = Tagged TypeRep

class Typeable a where
  typeRepOf :: Tagged a

typeConstructorRep :: Int -> String -> TypeRep
typeConstructorRep number name = TypeRep number name []

typeApplicationRep :: TypeRep -> TypeRep -> TypeRep
typeApplicationRep (TypeRep number name arguments) argument = TypeRep number name (arguments ++ [argument])

typeOf :: forall a. Typeable a => a -> TypeRep
typeOf _ = case typeRepOf :: Tagged a of Tagged rep -> rep

cast :: forall a b. (Typeable a, Typeable b) => a -> Maybe b
cast x = case typeRepOf :: Tagged b of Tagged wanted -> if typeOf x == wanted then Just (primCoerce x) else Nothing

instance Eq TypeRep where
  TypeRep a _ as == TypeRep b _ bs = a == b && as == bs

instance Ord TypeRep where
  compare (TypeRep a _ as) (TypeRep b _ bs) = compare a b `thenCompare` compare as bs

instance Show TypeRep where
  showsPrec d (TypeRep _ name arguments) = case (name, arguments) of
    ("[]", [element]) -> showChar '[' . shows element . showChar ']'
    ("->", [from, to]) -> showParen (d > 8) (showsPrec 9 from . showString " -> " . showsPrec 8 to)
    ('(' : ',' : commas, _ : others) | sameLength commas others -> showTuple (map shows arguments)
    (_, []) -> showString name
    _ -> showParen (d > 9) (showString name . spaced arguments)
    where
      spaced [] = id
      spaced (rep : reps) = showChar ' ' . showsPrec 10 rep . spaced reps

sameLength :: [a] -> [b] -> Bool
sameLength xs ys = map (const ()) xs == map (const ()) ys
