-- | Combinators for any parser.
module Control.Applicative.Combinators (module Control.Applicative.Combinators, (<|>), empty, many, some, optional) where

import Control.Applicative
import Control.Monad (replicateM, replicateM_, void)

between :: Applicative m => m open -> m close -> m a -> m a
between open close p = open *> p <* close

choice :: (Foldable f, Alternative m) => f (m a) -> m a
choice = foldr (<|>) empty

option :: Alternative m => a -> m a -> m a
option absent p = p <|> pure absent

eitherP :: Alternative m => m a -> m b -> m (Either a b)
eitherP left right = Left <$> left <|> Right <$> right

count :: Applicative m => Int -> m a -> m [a]
count = replicateM

skipCount :: Applicative m => Int -> m a -> m ()
skipCount = replicateM_

count' :: Alternative m => Int -> Int -> m a -> m [a]
count' least most p
  | most <= 0 || least > most = pure []
  | otherwise = (if least > 0 then id else option []) (liftA2 (:) p (count' (least - 1) (most - 1) p))

endBy, endBy1, sepBy, sepBy1, sepEndBy, sepEndBy1, manyTill, someTill :: Alternative m => m a -> m end -> m [a]
endBy p separator = many (p <* separator)
endBy1 p separator = some (p <* separator)
sepBy p = option [] . sepBy1 p
sepBy1 p separator = liftA2 (:) p (many (separator *> p))
sepEndBy p = option [] . sepEndBy1 p
sepEndBy1 p separator = liftA2 (:) p (option [] (separator *> sepEndBy p separator))
manyTill p end = fst <$> manyTill_ p end
someTill p end = fst <$> someTill_ p end

manyTill_, someTill_ :: Alternative m => m a -> m end -> m ([a], end)
manyTill_ p end = ([],) <$> end <|> someTill_ p end
someTill_ p end = liftA2 (\x (xs, found) -> (x : xs, found)) p (manyTill_ p end)

skipMany, skipSome :: Alternative m => m a -> m ()
skipMany = void . many
skipSome = void . some

skipManyTill, skipSomeTill :: Alternative m => m a -> m end -> m end
skipManyTill p end = snd <$> manyTill_ p end
skipSomeTill p end = snd <$> someTill_ p end
