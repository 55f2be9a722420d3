-- | The fields of a value, through its generic representation.
module Hfl.Generic (Fields (..), foldFields) where

import Data.Kind (Constraint, Type)
import Data.Proxy (Proxy)
import Hfl.Base.Generics

-- | A representation whose fields are all in the class @c@.
class Fields (c :: Type -> Constraint) f where
  -- | Folds from the right over the way to the constructor, as truth values, and then over its fields.
  foldParts :: Proxy c -> (Bool -> r -> r) -> (forall a. c a => a -> r -> r) -> f x -> r -> r

instance Fields c V1 where foldParts _ _ _ = seq
instance Fields c U1 where foldParts _ _ _ U1 end = end
instance c a => Fields c (K1 i a) where foldParts _ _ field (K1 x) = field x
instance Fields c f => Fields c (M1 i meta f) where foldParts proxy side field (M1 x) = foldParts proxy side field x

instance (Fields c f, Fields c g) => Fields c (f :*: g) where
  foldParts proxy side field (x :*: y) = foldParts proxy side field x . foldParts proxy side field y

instance (Fields c f, Fields c g) => Fields c (f :+: g) where
  foldParts proxy side field (L1 x) = side False . foldParts proxy side field x
  foldParts proxy side field (R1 y) = side True . foldParts proxy side field y

-- | Takes the way to the constructor for some more fields.
foldFields :: (Generic v, Fields c (Rep v), c Bool) => Proxy c -> (forall a. c a => a -> r -> r) -> v -> r -> r
foldFields proxy field value = foldParts proxy field field (from value)
