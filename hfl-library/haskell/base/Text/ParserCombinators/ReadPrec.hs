{-# LANGUAGE NoImplicitPrelude #-}

-- | Parsers that know the precedence of their context.
module Text.ParserCombinators.ReadPrec
  ( ReadPrec, Prec, minPrec, lift, prec, step, reset, get, look, (+++), (<++), pfail, choice
  , readPrec_to_P, readP_to_Prec, readPrec_to_S, readS_to_Prec
  ) where

import Hfl.Base.Core
import Hfl.Base.Foldable
import Hfl.Base.Monad
import Hfl.Base.Num
import Hfl.Base.Ord
import Text.ParserCombinators.ReadP (ReadP, ReadS, readP_to_S, readS_to_P)
import qualified Text.ParserCombinators.ReadP as ReadP

type Prec = Int

newtype ReadPrec a = ReadPrec (Prec -> ReadP a)

instance Functor ReadPrec where
  fmap = liftM

instance Applicative ReadPrec where
  pure x = lift (pure x)
  (<*>) = ap

instance Monad ReadPrec where
  ReadPrec parser >>= k = ReadPrec (\d -> parser d >>= \x -> readPrec_to_P (k x) d)

instance MonadFail ReadPrec where
  fail _ = pfail

instance Alternative ReadPrec where
  empty = pfail
  (<|>) = (+++)

instance MonadPlus ReadPrec

minPrec :: Prec
minPrec = 0

lift :: ReadP a -> ReadPrec a
lift parser = ReadPrec (const parser)

-- | Runs a parser at a precedence, unless the context binds tighter.
prec :: Prec -> ReadPrec a -> ReadPrec a
prec level (ReadPrec parser) = ReadPrec (\d -> if d <= level then parser level else ReadP.pfail)

step :: ReadPrec a -> ReadPrec a
step (ReadPrec parser) = ReadPrec (\d -> parser (d + 1))

reset :: ReadPrec a -> ReadPrec a
reset (ReadPrec parser) = ReadPrec (\_ -> parser minPrec)

get :: ReadPrec Char
get = lift ReadP.get

look :: ReadPrec String
look = lift ReadP.look

(+++) :: ReadPrec a -> ReadPrec a -> ReadPrec a
ReadPrec left +++ ReadPrec right = ReadPrec (\d -> left d ReadP.+++ right d)

(<++) :: ReadPrec a -> ReadPrec a -> ReadPrec a
ReadPrec left <++ ReadPrec right = ReadPrec (\d -> left d ReadP.<++ right d)

pfail :: ReadPrec a
pfail = lift ReadP.pfail

choice :: [ReadPrec a] -> ReadPrec a
choice parsers = foldr (+++) pfail parsers

readPrec_to_P :: ReadPrec a -> Int -> ReadP a
readPrec_to_P (ReadPrec parser) = parser

readP_to_Prec :: (Int -> ReadP a) -> ReadPrec a
readP_to_Prec parser = ReadPrec parser

readPrec_to_S :: ReadPrec a -> Int -> ReadS a
readPrec_to_S (ReadPrec parser) d = readP_to_S (parser d)

readS_to_Prec :: (Int -> ReadS a) -> ReadPrec a
readS_to_Prec reader = ReadPrec (\d -> readS_to_P (reader d))
