-- | Programs over the structure of any type that derives 'Data'.
module Data.Data (module Data.Typeable, module Hfl.Base.Data) where

import Data.Typeable
import Hfl.Base.Data (Constr, DataType)
import Hfl.Base.Data hiding (Attempt (..), Constr (Constr), DataType (DataType), changeSome, derivedChoose, derivedConstr, derivedDataType)
