-- | One function that converts between the string types.
module Data.String.Conversions
  ( ConvertibleStrings (..), cs, StrictText, ST, LazyText, LT, (<>)
  ) where

import Data.Text qualified as Strict
import Data.Text.Lazy qualified as Lazy

type StrictText = Strict.Text
type ST = Strict.Text
type LazyText = Lazy.Text
type LT = Lazy.Text

class ConvertibleStrings a b where
  convertString :: a -> b

cs :: ConvertibleStrings a b => a -> b
cs = convertString

instance ConvertibleStrings String String where convertString = id
instance ConvertibleStrings String Strict.Text where convertString = Strict.pack
instance ConvertibleStrings String Lazy.Text where convertString = Lazy.pack
instance ConvertibleStrings Strict.Text String where convertString = Strict.unpack
instance ConvertibleStrings Strict.Text Strict.Text where convertString = id
instance ConvertibleStrings Strict.Text Lazy.Text where convertString = Lazy.fromStrict
instance ConvertibleStrings Lazy.Text String where convertString = Lazy.unpack
instance ConvertibleStrings Lazy.Text Strict.Text where convertString = Lazy.toStrict
instance ConvertibleStrings Lazy.Text Lazy.Text where convertString = id
