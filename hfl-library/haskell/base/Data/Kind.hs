-- | The kinds of types and of constraints.
module Data.Kind (Type, Constraint) where

import Hfl.Base.Prim (Constraint, Type)
