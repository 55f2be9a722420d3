{-# LANGUAGE NoImplicitPrelude #-}

-- | What every module imports unless it says otherwise.
module Prelude
  ( -- * Basic types
    Bool (..), (&&), (||), not, otherwise, Maybe (..), maybe, Either (..), either, Ordering (..)
  , Char, String, fst, snd, curry, uncurry
  , Eq (..), Ord (compare, (<), (<=), (>), (>=), max, min), Enum (..), Bounded (..)

    -- * Numbers
  , Int, Integer, Float, Double, Rational, Word
  , Num (..), Real (..), Integral (quot, rem, div, mod, quotRem, divMod, toInteger), Fractional (..)
  , Floating (pi, exp, log, sqrt, (**), logBase, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh)
  , RealFrac (..), RealFloat (..), subtract, even, odd, gcd, lcm, (^), (^^), fromIntegral, realToFrac

    -- * Monoids, monads and folds
  , Semigroup ((<>)), Monoid (..), Functor (..), (<$>), Applicative (pure, (<*>), liftA2, (*>), (<*))
  , Monad ((>>=), (>>), return), MonadFail (..), mapM_, sequence_, (=<<)
  , Foldable (elem, foldMap, foldr, foldl, foldl', foldr1, foldl1, maximum, minimum, product, sum, null, length)
  , Traversable (..)

    -- * Functions
  , id, const, (.), flip, ($), until, asTypeOf, error, errorWithoutStackTrace, undefined, seq, ($!)

    -- * Lists
  , map, (++), filter, head, last, tail, init, (!!), reverse, and, or, any, all, concat, concatMap
  , scanl, scanl1, scanr, scanr1, iterate, repeat, replicate, cycle
  , take, drop, takeWhile, dropWhile, span, break, splitAt, notElem, lookup
  , zip, zip3, zipWith, zipWith3, unzip, unzip3, lines, words, unlines, unwords

    -- * Showing and reading
  , ShowS, Show (..), shows, showChar, showString, showParen
  , ReadS, Read (readsPrec, readList), reads, readParen, read, lex

    -- * Input and output
  , IO, putChar, putStr, putStrLn, print, getChar, getLine, getContents, interact
  , FilePath, readFile, writeFile, appendFile, readIO, readLn, IOError, ioError, userError
  ) where

import Hfl.Base.Char
import Hfl.Base.Core
import Hfl.Base.Double ()
import Hfl.Base.Enum
import Hfl.Base.Exception
import Hfl.Base.Float
import Hfl.Base.Floating
import Hfl.Base.Foldable
import Hfl.Base.Handle
import Hfl.Base.IOError
import Hfl.Base.List
import Hfl.Base.Monad
import Hfl.Base.Monoid
import Hfl.Base.Num
import Hfl.Base.Ord
import Hfl.Base.Read
import Hfl.Base.Real
import Hfl.Base.Show
import Hfl.Base.String ()
import Hfl.Base.Traversable
import Hfl.Base.Tuples ()
import Hfl.Base.Word
