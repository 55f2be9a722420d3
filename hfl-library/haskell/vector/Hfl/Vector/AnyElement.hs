-- | What a boxed vector asks of its elements: nothing.
module Hfl.Vector.AnyElement (Element) where

import Data.Kind (Constraint)

type Element a = (() :: Constraint)
