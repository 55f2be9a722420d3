-- | Values from Haskell source text.
module Text.Read
  ( Read (..), ReadS, reads, read, readParen, lex, Lexeme (..), lexP, parens
  , readListDefault, readListPrecDefault, readEither, readMaybe
  , module Text.ParserCombinators.ReadPrec
  ) where

import Hfl.Base.Lex
import Hfl.Base.Read
import Text.ParserCombinators.ReadPrec

deriving instance Eq Number
deriving instance Show Number
deriving instance Eq Lexeme
deriving instance Show Lexeme

instance Read Lexeme where
  readsPrec _ = lexeme

lexP :: ReadPrec Lexeme
lexP = readPrec

-- | Allows brackets round a value.
parens :: ReadPrec a -> ReadPrec a
parens parser = readS_to_Prec (bracketed (readPrec_to_S parser))

readListDefault :: Read a => ReadS [a]
readListDefault = readPrec_to_S readListPrec 0

readListPrecDefault :: Read a => ReadPrec [a]
readListPrecDefault = readS_to_Prec (const (readListWith reads))
