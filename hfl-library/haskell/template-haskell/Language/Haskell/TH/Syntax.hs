-- | The class of values that can be quoted.
module Language.Haskell.TH.Syntax (module Hfl.Base.Template) where

import Hfl.Base.Template (Q)
import Hfl.Base.Template hiding (Q (Q), cannotRun)
