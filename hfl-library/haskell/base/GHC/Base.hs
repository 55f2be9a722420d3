-- | The most basic types, classes and functions.
module GHC.Base (module Exported, ord, unsafeChr, maxInt, minInt, quotInt, remInt, divInt, modInt, eqString) where

import Control.Applicative as Exported (Alternative (..), Applicative (..), liftA, liftA3, (<**>))
import Control.Exception as Exported (assert)
import Control.Monad as Exported (MonadPlus (..), ap, join, liftM, liftM2, liftM3, liftM4, liftM5, when)
import Data.Char (ord)
import Data.Kind as Exported (Constraint, Type)
import Data.List.NonEmpty as Exported (NonEmpty (..))
import Data.Semigroup as Exported (Semigroup (..))
import GHC.Exts as Exported (Coercible, augment, build, coerce, inline, lazy, oneShot)
import Hfl.Base.Prim (primChr)
import Hfl.Unboxed as Exported
import Prelude
import Prelude as Exported
  ( Bool (..), Char, Double, Eq (..), Float, Functor (..), IO, Int, Maybe (..), Monad (..), Monoid (..), Ord (..)
  , Ordering (..), String, Word, asTypeOf, const, error, errorWithoutStackTrace, flip, foldr, id, map, mapM, not
  , otherwise, seq, sequence, undefined, until, ($), ($!), (&&), (++), (.), (=<<), (||)
  )

unsafeChr :: Int -> Char
unsafeChr = primChr

maxInt, minInt :: Int
maxInt = maxBound
minInt = minBound

quotInt, remInt, divInt, modInt :: Int -> Int -> Int
quotInt = quot
remInt = rem
divInt = div
modInt = mod

eqString :: String -> String -> Bool
eqString = (==)
