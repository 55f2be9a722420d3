-- | The older interface to "Text.Parsec.Language", which also has the fields of a description.
module Text.ParserCombinators.Parsec.Language (module Text.Parsec.Language, GenLanguageDef (..)) where

import Text.Parsec.Language
import Text.Parsec.Token (GenLanguageDef (..))
