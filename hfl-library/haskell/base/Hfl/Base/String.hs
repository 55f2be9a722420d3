{-# LANGUAGE GADTs #-}
{-# LANGUAGE NoImplicitPrelude #-}

-- | The class behind overloaded string literals.
module Hfl.Base.String (IsString (..)) where

import Hfl.Base.Core

class IsString a where
  fromString :: String -> a

instance a ~ Char => IsString [a] where
  fromString text = text
