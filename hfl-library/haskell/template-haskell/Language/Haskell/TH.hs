-- | The commonest types of Template Haskell.
module Language.Haskell.TH (module Hfl.Base.Template, ExpQ, DecsQ) where

import Hfl.Base.Template (Code (..), Dec, Exp, Name, Pat, Q, Quote (..), TExp, runIO, unTypeCode, unsafeCodeCoerce)

type ExpQ = Q Exp
type DecsQ = Q [Dec]
