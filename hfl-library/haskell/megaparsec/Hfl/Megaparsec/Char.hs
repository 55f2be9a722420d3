{-# LANGUAGE TypeFamilies #-}

-- | Parsers whose tokens are characters.
module Hfl.Megaparsec.Char (OverChars) where

import Text.Megaparsec

type OverChars e s m = (MonadParsec e s m, Token s ~ Char)
