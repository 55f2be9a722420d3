-- | One function that converts between the string types.
module Data.String.Conversions
  ( ConvertibleStrings (..), cs, StrictText, ST, LazyText, LT, (<>),
    StrictByteString, SBS, LazyByteString, LBS
  ) where

import Data.ByteString qualified as Bytes
import Data.ByteString.Lazy qualified as LazyBytes
import Data.Text qualified as Strict
import Data.Text.Encoding (decodeUtf8Lenient, encodeUtf8)
import Data.Text.Lazy qualified as Lazy

type StrictText = Strict.Text
type ST = Strict.Text
type LazyText = Lazy.Text
type LT = Lazy.Text
type StrictByteString = Bytes.ByteString
type SBS = Bytes.ByteString
type LazyByteString = LazyBytes.ByteString
type LBS = LazyBytes.ByteString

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

instance ConvertibleStrings SBS SBS where convertString = id
instance ConvertibleStrings SBS LBS where convertString = LazyBytes.fromStrict
instance ConvertibleStrings LBS SBS where convertString = LazyBytes.toStrict
instance ConvertibleStrings LBS LBS where convertString = id
instance ConvertibleStrings ST SBS where convertString = encodeUtf8
instance ConvertibleStrings SBS ST where convertString = decodeUtf8Lenient
instance ConvertibleStrings ST LBS where convertString = cs . cs @_ @SBS
instance ConvertibleStrings LBS ST where convertString = cs . cs @_ @SBS
instance ConvertibleStrings String SBS where convertString = cs . cs @_ @ST
instance ConvertibleStrings String LBS where convertString = cs . cs @_ @ST
instance ConvertibleStrings LT SBS where convertString = cs . cs @_ @ST
instance ConvertibleStrings LT LBS where convertString = cs . cs @_ @ST
instance ConvertibleStrings SBS String where convertString = cs . cs @_ @ST
instance ConvertibleStrings SBS LT where convertString = cs . cs @_ @ST
instance ConvertibleStrings LBS String where convertString = cs . cs @_ @ST
instance ConvertibleStrings LBS LT where convertString = cs . cs @_ @ST
