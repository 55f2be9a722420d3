{-# LANGUAGE GADTs #-}

-- | Types as values, and safe casts.
module Data.Typeable
  ( Typeable, TypeRep, typeOf, typeRep, showsTypeRep, Proxy (..), cast, gcast, eqT, (:~:) (..)
  , TyCon, tyConName, typeRepTyCon, typeRepArgs, splitTyConApp
  ) where

import Data.Proxy (Proxy (..))
import Hfl.Base.Prim (primCoerce)
import Hfl.Base.Typeable

infix 4 :~:

data a :~: b where
  Refl :: a :~: a

instance Eq (a :~: b) where
  _ == _ = True

instance Show (a :~: b) where
  show _ = "Refl"

typeRep :: forall proxy a. Typeable a => proxy a -> TypeRep
typeRep _ = case typeRepOf :: Tagged a of Tagged rep -> rep

showsTypeRep :: TypeRep -> ShowS
showsTypeRep = shows

gcast :: forall a b c. (Typeable a, Typeable b) => c a -> Maybe (c b)
gcast x = if typeRep (Proxy :: Proxy a) == typeRep (Proxy :: Proxy b) then Just (primCoerce x) else Nothing

eqT :: forall a b. (Typeable a, Typeable b) => Maybe (a :~: b)
eqT = gcast (Refl :: a :~: a)

-- | A type constructor without its arguments.
newtype TyCon = TyCon TypeRep
  deriving (Eq, Ord)

instance Show TyCon where
  show = tyConName

tyConName :: TyCon -> String
tyConName (TyCon (TypeRep _ name _)) = name

splitTyConApp :: TypeRep -> (TyCon, [TypeRep])
splitTyConApp (TypeRep number name arguments) = (TyCon (TypeRep number name []), arguments)

typeRepTyCon :: TypeRep -> TyCon
typeRepTyCon = fst . splitTyConApp

typeRepArgs :: TypeRep -> [TypeRep]
typeRepArgs = snd . splitTyConApp
