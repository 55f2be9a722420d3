-- | Text that is put together from many small parts.
module Data.Text.Lazy.Builder (Builder, toLazyText, toLazyTextWith, singleton, fromString, fromText, fromLazyText, flush) where

import Data.Function (on)
import Data.String qualified as String
import Data.Text qualified as Strict
import Data.Text.Lazy qualified as Lazy

newtype Builder = Builder ShowS

instance Semigroup Builder where
  Builder front <> Builder back = Builder (\rest -> front (back rest))

instance Monoid Builder where
  mempty = Builder id

instance String.IsString Builder where
  fromString = fromString

instance Show Builder where
  show = show . toLazyText

instance Eq Builder where
  (==) = (==) `on` toLazyText

instance Ord Builder where
  compare = compare `on` toLazyText

toLazyText :: Builder -> Lazy.Text
toLazyText (Builder build) = Lazy.pack (build "")

toLazyTextWith :: Int -> Builder -> Lazy.Text
toLazyTextWith _ = toLazyText

singleton :: Char -> Builder
singleton = Builder . showChar

fromString :: String -> Builder
fromString = Builder . showString

fromText :: Strict.Text -> Builder
fromText = fromString . Strict.unpack

fromLazyText :: Lazy.Text -> Builder
fromLazyText = fromString . Lazy.unpack

flush :: Builder
flush = mempty
