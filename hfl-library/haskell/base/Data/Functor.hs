-- | Mapping over a structure.
module Data.Functor (Functor (..), ($>), (<$>), (<&>), void, unzip) where

import Hfl.Base.Monad (void)
import Prelude hiding (unzip)

infixl 4 $>
infixl 1 <&>

($>) :: Functor f => f a -> b -> f b
m $> x = x <$ m

(<&>) :: Functor f => f a -> (a -> b) -> f b
m <&> f = fmap f m

unzip :: Functor f => f (a, b) -> (f a, f b)
unzip pairs = (fmap fst pairs, fmap snd pairs)
