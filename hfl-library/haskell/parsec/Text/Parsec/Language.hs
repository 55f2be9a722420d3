-- | Descriptions of languages to start from.
module Text.Parsec.Language
  ( LanguageDef, GenLanguageDef, emptyDef, haskellStyle, javaStyle, haskellDef, haskell, mondrianDef, mondrian
  ) where

import Text.Parsec
import Text.Parsec.Token

emptyDef, haskellStyle, javaStyle, haskellDef, mondrianDef :: LanguageDef st
emptyDef =
  LanguageDef
    { commentStart = ""
    , commentEnd = ""
    , commentLine = ""
    , nestedComments = True
    , identStart = letter <|> char '_'
    , identLetter = alphaNum <|> oneOf "_'"
    , opStart = operatorSymbol
    , opLetter = operatorSymbol
    , reservedNames = []
    , reservedOpNames = []
    , caseSensitive = True
    }
  where
    operatorSymbol = oneOf "!#$%&*+-./:<=>?@\\^|~"
haskellStyle = emptyDef {commentStart = "{-", commentEnd = "-}", commentLine = "--", identStart = letter}
javaStyle = haskellStyle {commentStart = "/*", commentEnd = "*/", commentLine = "//", caseSensitive = False}
haskellDef =
  haskellStyle
    { identLetter = identLetter haskellStyle <|> char '#'
    , reservedOpNames = words "-> .. :: <- = => @ \\ | ~"
    , reservedNames =
        words "_casm_ _ccall_ case class data default deriving do else export forall foreign if import in"
          ++ words "infix infixl infixr instance let module newtype of primitive then type where"
    }
mondrianDef = javaStyle {reservedNames = words "case class default extends import in let new of package", caseSensitive = True}

haskell, mondrian :: TokenParser st
haskell = makeTokenParser haskellDef
mondrian = makeTokenParser mondrianDef
