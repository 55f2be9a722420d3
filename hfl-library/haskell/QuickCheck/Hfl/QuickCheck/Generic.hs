-- | Shrinking a value by its generic representation.
module Hfl.QuickCheck.Generic (RecursivelyShrink, GSubterms, recursivelyShrink, subterms, genericShrink) where

import Hfl.Base.Generics
import Hfl.QuickCheck.Arbitrary

class RecursivelyShrink f where
  shrinkFields :: f x -> [f x]

instance RecursivelyShrink V1 where shrinkFields _ = []
instance RecursivelyShrink U1 where shrinkFields _ = []
instance Arbitrary a => RecursivelyShrink (K1 i a) where shrinkFields = map K1 . shrink . unK1
instance RecursivelyShrink f => RecursivelyShrink (M1 i meta f) where shrinkFields = map M1 . shrinkFields . unM1

instance (RecursivelyShrink f, RecursivelyShrink g) => RecursivelyShrink (f :*: g) where
  shrinkFields (x :*: y) = map (:*: y) (shrinkFields x) ++ map (x :*:) (shrinkFields y)

instance (RecursivelyShrink f, RecursivelyShrink g) => RecursivelyShrink (f :+: g) where
  shrinkFields (L1 x) = map L1 (shrinkFields x)
  shrinkFields (R1 y) = map R1 (shrinkFields y)

class GSubterms f a where
  fieldsOfType :: f x -> [a]

instance GSubterms V1 a where fieldsOfType _ = []
instance GSubterms U1 a where fieldsOfType _ = []
instance {-# OVERLAPPING #-} GSubterms (K1 i a) a where fieldsOfType (K1 x) = [x]
instance GSubterms (K1 i b) a where fieldsOfType _ = []
instance GSubterms f a => GSubterms (M1 i meta f) a where fieldsOfType = fieldsOfType . unM1

instance (GSubterms f a, GSubterms g a) => GSubterms (f :*: g) a where
  fieldsOfType (x :*: y) = fieldsOfType x ++ fieldsOfType y

instance (GSubterms f a, GSubterms g a) => GSubterms (f :+: g) a where
  fieldsOfType (L1 x) = fieldsOfType x
  fieldsOfType (R1 y) = fieldsOfType y

recursivelyShrink :: (Generic a, RecursivelyShrink (Rep a)) => a -> [a]
recursivelyShrink = map to . shrinkFields . from

subterms :: (Generic a, GSubterms (Rep a) a) => a -> [a]
subterms = fieldsOfType . from

genericShrink :: (Generic a, RecursivelyShrink (Rep a), GSubterms (Rep a) a) => a -> [a]
genericShrink x = subterms x ++ recursivelyShrink x
