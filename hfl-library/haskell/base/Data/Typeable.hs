{-# LANGUAGE GADTs #-}

-- | Types as values, and safe casts.
module Data.Typeable
  ( Typeable, TypeRep, typeOf, typeRep, showsTypeRep, Proxy (..), cast, gcast, gcast1, gcast2, eqT, (:~:) (..)
  , rnfTypeRep, funResultTy, typeOf1, typeOf2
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

gcast1 :: forall c t t' a. (Typeable t, Typeable t') => c (t a) -> Maybe (c (t' a))
gcast1 x = primCoerce x <$ eqT @t @t'

gcast2 :: forall c t t' a b. (Typeable t, Typeable t') => c (t a b) -> Maybe (c (t' a b))
gcast2 x = primCoerce x <$ eqT @t @t'

typeOf1 :: forall t a. Typeable t => t a -> TypeRep
typeOf1 _ = typeRep (Proxy @t)

typeOf2 :: forall t a b. Typeable t => t a b -> TypeRep
typeOf2 _ = typeRep (Proxy @t)

rnfTypeRep :: TypeRep -> ()
rnfTypeRep !_ = ()

funResultTy :: TypeRep -> TypeRep -> Maybe TypeRep
funResultTy (TypeRep _ "->" [from, to]) argument | from == argument = Just to
funResultTy _ _ = Nothing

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
