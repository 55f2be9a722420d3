-- | Choice, repetition and separation.
module Data.Attoparsec.Combinator
  ( try, (<?>), choice, count, option, eitherP, many', many1, many1', manyTill, manyTill'
  , sepBy, sepBy', sepBy1, sepBy1', skipMany, skipMany1, feed, endOfInput, atEnd, lookAhead
  ) where

import Control.Applicative
import Control.Monad (MonadPlus, replicateM, unless, (<$!>))
import Data.Foldable (asum)
import Hfl.Attoparsec

-- | Does nothing, as every parser here backtracks.
try :: Parser a -> Parser a
try = id

atEnd :: Parser Bool
atEnd = null <$> peekChar

endOfInput :: Parser ()
endOfInput = atEnd >>= \done -> unless done (failing "endOfInput")

choice :: Alternative f => [f a] -> f a
choice = asum

count :: Monad m => Int -> m a -> m [a]
count = replicateM

option :: Alternative f => a -> f a -> f a
option fallback p = p <|> pure fallback

eitherP :: Alternative f => f a -> f b -> f (Either a b)
eitherP p q = Left <$> p <|> Right <$> q

many1 :: Alternative f => f a -> f [a]
many1 p = liftA2 (:) p (many p)

manyTill :: Alternative f => f a -> f b -> f [a]
manyTill p end = items where items = [] <$ end <|> liftA2 (:) p items

sepBy, sepBy1 :: Alternative f => f a -> f s -> f [a]
sepBy p separator = option [] (sepBy1 p separator)
sepBy1 p separator = liftA2 (:) p (many (separator *> p))

skipMany, skipMany1 :: Alternative f => f a -> f ()
skipMany p = rest where rest = option () (p *> rest)
skipMany1 p = p *> skipMany p

many', many1' :: MonadPlus m => m a -> m [a]
many' p = many (id <$!> p)
many1' p = many1 (id <$!> p)

manyTill', sepBy', sepBy1' :: MonadPlus m => m a -> m b -> m [a]
manyTill' p = manyTill (id <$!> p)
sepBy' p = sepBy (id <$!> p)
sepBy1' p = sepBy1 (id <$!> p)
