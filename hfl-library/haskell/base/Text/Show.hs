-- | Values as Haskell source text.
module Text.Show (ShowS, Show (..), shows, showChar, showString, showParen, showListWith) where

import Hfl.Base.Show
