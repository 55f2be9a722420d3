-- | What the transformer modules have in common.
module Hfl.Transformers (module Common, showsWrapped, listenInside, passInside) where

import Control.Applicative as Common (Alternative (..), liftA2)
import Control.Monad as Common (MonadPlus (..), ap)
import Control.Monad.Fix as Common (MonadFix (..))
import Control.Monad.IO.Class as Common
import Control.Monad.Signatures as Common
import Control.Monad.Trans.Class as Common
import Data.Functor.Identity as Common

-- | Shows a newtype as a constructor and its argument, without the record's braces.
showsWrapped :: Show a => String -> Int -> a -> ShowS
showsWrapped name precedence x =
  showParen (precedence > 10) (showString name . showChar ' ' . showsPrec 11 x)

-- | Listens to a computation whose result may be missing.
listenInside :: (Monad m, Functor f) => Listen w m (f a) -> m (f a) -> m (f (a, w))
listenInside listen m = listen m >>= \(result, w) -> return (fmap (,w) result)

-- | Edits the output with the function in the result, if there is a result.
passInside :: (Monad m, Traversable f) => Pass w m (f a) -> m (f (a, w -> w)) -> m (f a)
passInside pass m = pass (m >>= \result -> return (fmap fst result, foldr (const . snd) id result))
