-- | Enough of Template Haskell for a module to mention it. None of it runs.
module Hfl.Base.Template (module Hfl.Base.Template) where

import Control.Monad.IO.Class (MonadIO)
import Hfl.Base.Derive (stopUnsupported)

newtype Q a = Q (IO a)
  deriving (Functor, Applicative, Monad, MonadFail, MonadIO)

data Exp
data Pat
data Dec
data Name
data TExp a

newtype Code m a = Code {examineCode :: m (TExp a)}

class Monad m => Quote m where
  newName :: String -> m Name

instance Quote Q where
  newName = cannotRun

class Lift t where
  lift :: Quote m => t -> m Exp
  lift = cannotRun
  liftTyped :: Quote m => t -> Code m t
  liftTyped = cannotRun

instance {-# OVERLAPPABLE #-} Lift t

runIO :: IO a -> Q a
runIO = Q

unsafeTExpCoerce :: Quote m => m Exp -> m (TExp a)
unsafeTExpCoerce = cannotRun

unsafeCodeCoerce :: Quote m => m Exp -> Code m a
unsafeCodeCoerce = cannotRun

unTypeCode :: Quote m => Code m a -> m Exp
unTypeCode = cannotRun

cannotRun :: a -> b
cannotRun _ = stopUnsupported "hfl does not support Template Haskell"
