-- | Values from Haskell source text.
module GHC.Read (Read (..), ReadS, lex, lexP, expectP, parens, readParen, list, choose, readListDefault, readListPrecDefault) where

import Control.Monad (guard)
import Hfl.Base.Read (readListWith)
import Text.Read

expectP :: Lexeme -> ReadPrec ()
expectP wanted = lexP >>= guard . (== wanted)

list :: ReadPrec a -> ReadPrec [a]
list item = readS_to_Prec (const (readListWith (readPrec_to_S item 0)))

choose :: [(String, ReadPrec a)] -> ReadPrec a
choose named = lexP >>= \found -> choice [parser | (name, parser) <- named, found `elem` [Ident name, Symbol name]]
