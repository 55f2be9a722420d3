-- | Structures that can be summarised.
module Data.Foldable (module Hfl.Base.Foldable) where

import Hfl.Base.Foldable hiding (Route (..), elementsBy)
