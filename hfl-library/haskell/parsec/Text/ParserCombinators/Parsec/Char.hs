-- | The older interface to "Text.Parsec.Char".
module Text.ParserCombinators.Parsec.Char (CharParser, module Text.Parsec.Char) where

import Text.Parsec.Char hiding (crlf, endOfLine, string')
import Text.Parsec.String (GenParser)

type CharParser st = GenParser Char st
