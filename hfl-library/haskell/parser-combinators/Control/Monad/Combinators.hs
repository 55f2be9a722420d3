-- | Combinators for any parser, which serve monadic ones as they are.
module Control.Monad.Combinators (module Control.Applicative.Combinators) where

import Control.Applicative.Combinators
