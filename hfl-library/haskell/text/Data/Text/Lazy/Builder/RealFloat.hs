-- | Floating-point numbers as text.
module Data.Text.Lazy.Builder.RealFloat (FPFormat (..), realFloat, formatRealFloat) where

import Data.Text.Lazy.Builder
import Numeric (showEFloat, showFFloat, showGFloat)

data FPFormat = Exponent | Fixed | Generic
  deriving (Enum, Bounded, Read, Show)

realFloat :: RealFloat a => a -> Builder
realFloat = formatRealFloat Generic Nothing

formatRealFloat :: RealFloat a => FPFormat -> Maybe Int -> a -> Builder
formatRealFloat format decimals x = fromString (layout decimals x "")
  where
    layout = case format of
      Exponent -> showEFloat
      Fixed -> showFFloat
      Generic -> showGFloat
