{-# LANGUAGE OverloadedStrings #-}

import Control.Monad.Combinators.Expr
import Control.Monad.State
import Data.Set qualified as Set
import Data.Text (Text)
import Data.Void
import Text.Megaparsec
import Text.Megaparsec.Char
import Text.Megaparsec.Char.Lexer qualified as L

type Parser = Parsec Void Text

blank :: Parser ()
blank = L.space space1 (L.skipLineComment "--") (L.skipBlockCommentNested "{-" "-}")

sums :: Parser Double
sums = makeExprParser term [[Prefix (negate <$ symbol "-")], [InfixL ((*) <$ symbol "*")], [InfixL ((+) <$ symbol "+")]]
  where
    symbol = L.symbol blank
    term = between (symbol "(") (symbol ")") sums <|> L.lexeme blank (try L.float <|> L.decimal) <?> "a term"

outline :: Parser (String, [String])
outline = L.nonIndented blank . L.indentBlock blank $ do
  heading <- some letterChar
  return (L.IndentSome Nothing (return . (,) heading) (some letterChar))

counted :: StateT Int Parser String
counted = many (try (char 'a' <* modify (+ 1) <* char 'b') <|> (lookAhead (put 100) *> char 'a'))

anyMonad :: ParsecT Void String m Char
anyMonad = char 'x' >> anySingle

newtype Reserved = Reserved String deriving (Eq, Ord, Show)

instance ShowErrorComponent Reserved where
  showErrorComponent (Reserved word) = word ++ " is reserved"
  errorComponentLen (Reserved word) = length word

tries :: Show a => Parser a -> [Text] -> IO ()
tries p = mapM_ (parseTest (p <* eof))

main :: IO ()
main = do
  tries sums ["1 + {- a {- b -} -} 2.5e1 * -(3) -- c", "1 +", "(1\n\t+ 2 x", "", "1.x"]
  tries outline ["a\n  b\n  c\n", "a\n  b\n   c", "a\nb", " a"]
  tries (runStateT counted 0) ["abaab", "abc"]
  tries (string "let" <|> string' "LEMON" <|> eol) ["lemon", "lex\n ab", "\r\n", " "]
  tries (takeP (Just "two") 2 <* notFollowedBy digitChar <* hidden (many upperChar)) ["a", "ab1", "abCd"]
  tries (match (sepBy1 L.hexadecimal (char ',' >> hspace)) :: Parser (Text, [Int])) ["f, 1F", "f,", "fg"]
  tries (char '"' *> manyTill L.charLiteral (char '"')) ["\"a\\n\\955\"", "\"a"]
  tries (L.signed space L.scientific) ["- 1.50e-3", "1e"]
  tries (some (withRecovery (\e -> '?' <$ registerParseError e <* letterChar) digitChar)) ["12", "1a2b"]
  tries (either errorOffset length <$> observing (count 2 digitChar) <* takeRest) ["1x", "12x"]
  tries (char 'a' *> (fail "one" <|> fail "two" <|> empty) :: Parser ()) ["ab"]
  tries (space *> (sourcePosPretty <$> getSourcePos) <* (optional "x" >> label "a sign" (optional "-"))) ["\n\t ", "y"]
  print (parse anyMonad "file" "xy", parse anyMonad "file" "y", parseMaybe anyMonad "xyz")
  parseTest (region (setErrorOffset 0) (string "if" >> customFailure (Reserved "if")) :: Parsec Reserved String ()) "if x"
  putStr (parseErrorPretty (TrivialError 3 Nothing (Set.singleton EndOfInput) :: ParseError String Void))
