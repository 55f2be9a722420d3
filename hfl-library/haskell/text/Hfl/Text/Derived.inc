-- What strict and lazy text define alike from their other functions.

import Data.Foldable (foldlM)
import Data.List.NonEmpty (NonEmpty)
import Data.List.NonEmpty qualified as NonEmpty
import Prelude (Monad (..), Num (..), Show, ($!), (<), (<$>))
import Prelude qualified

isAscii :: Text -> Bool
isAscii = all (< '\128')

show :: Show a => a -> Text
show = pack . Prelude.show

initsNE, tailsNE :: Text -> NonEmpty Text
initsNE = NonEmpty.fromList . inits
tailsNE = NonEmpty.fromList . tails

foldlM' :: Monad m => (a -> Char -> m a) -> a -> Text -> m a
foldlM' f z text = foldlM (f $!) z (unpack text) >>= (return $!)

spanM, spanEndM :: Monad m => (Char -> m Bool) -> Text -> m (Text, Text)
spanM test text = (`splitAt` text) <$> passing test (unpack text)
spanEndM test text = (\n -> splitAt (length text - n) text) <$> passing test (unpack (reverse text))

passing :: (Monad m, Num n) => (Char -> m Bool) -> String -> m n
passing test = go 0
  where
    go !n [] = return n
    go n (c : rest) = test c >>= \passes -> if passes then go (n + 1) rest else return n
