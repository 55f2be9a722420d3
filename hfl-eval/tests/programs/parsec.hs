{-# LANGUAGE FlexibleContexts #-}
-- Results and error messages of Parsec, on every short text over a few alphabets.
import Control.Monad (forM_, replicateM)
import Control.Monad.State (State, modify, runState)
import Data.Char (ord)
import Data.List (foldl')
import qualified Data.Text as Text
import Text.Parsec hiding (State)
import Text.Parsec.Expr
import Text.Parsec.Language
import Text.Parsec.String (Parser)
import qualified Text.Parsec.Token as Token

lexer :: Token.TokenParser ()
lexer = Token.makeTokenParser javaStyle {Token.reservedNames = ["if"], Token.reservedOpNames = ["+", "="]}

expression :: Parser String
expression = buildExpressionParser table (Token.parens lexer expression <|> Token.identifier lexer) <?> "expression"
  where
    table =
      [ [Prefix (("neg " ++) <$ char '-'), Postfix ((++ "!") <$ char '!')]
      , [binary '*' AssocLeft, binary '/' AssocLeft, binary '^' AssocRight]
      , [binary '=' AssocNone]
      ]
    binary c = Infix ((\x y -> "(" ++ x ++ [c] ++ y ++ ")") <$ char c)

-- Prints a few outcomes, and a checksum of them all.
survey :: Show a => String -> String -> Int -> Parser a -> IO ()
survey name alphabet longest p = do
  let outcomes = [show text ++ " " ++ show (parse (p <* eof) "" text) | n <- [0 .. longest], text <- replicateM n alphabet]
  putStrLn (name ++ " " ++ show (foldl' (\h c -> (h * 31 + ord c) `mod` 1000000007) 0 (concat outcomes)))
  forM_ (take 2 (drop 7 outcomes)) (putStrLn . unwords . lines)

counting :: ParsecT String Int (State Int) Int
counting = skipMany (letter *> modifyState (+ 1) *> modify (+ 2)) *> getState

main :: IO ()
main = do
  survey "strings" "abc" 3 (try (string "abc") <|> string "ac" <|> many1 (char 'b'))
  survey "hints" "a1, " 3 (many (letter <* optional digit) *> spaces *> option 'x' (char ','))
  survey "separated" "1,;\n" 3 (sepEndBy (sepBy1 digit (char ',')) (char ';' <|> endOfLine))
  survey "lookahead" "ab\t" 3 (manyTill anyChar (lookAhead (char 'b')) <* notFollowedBy (string "ba") <* count 1 lower)
  survey "chains" "1-^" 4 (chainl1 (chainr1 (1 <$ digit) ((+) <$ char '^')) ((-) <$ char '-'))
  survey "failures" "abc" 2 (choice [char 'a' *> fail "no", char 'b' *> unexpected "bee", labels digit ["x", "y", "z"]])
  survey "nothing" "ab" 3 (optional (char 'a') *> (char 'b' *> parserZero :: Parser ()))
  survey "expressions" "x-!*^=(" 3 expression
  survey "associativity" "*^=" 3 (getInput >>= \s -> setInput ('x' : concatMap (: "x") s) *> expression)
  survey "integers" "01x- " 3 (Token.integer lexer)
  survey "floats" "01.e-" 3 (Token.naturalOrFloat lexer)
  survey "words" "iIf+ " 3 (Token.identifier lexer <|> "keyword" <$ Token.reserved lexer "if" <|> Token.operator lexer)
  survey "comments" "/* " 4 (Token.whiteSpace lexer)
  survey "characters" "'\\nS" 4 (Token.charLiteral lexer)
  survey "texts" "\"\\& 9" 3 (Token.stringLiteral lexer)
  parseTest (Token.commaSep haskell (Token.stringLiteral haskell)) "\"\\SOH\\SO\\^A\\x41\\DEL\" {- {- -} -}, \"\\SP\" -- end"
  parseTest (Token.brackets haskell (Token.semiSep1 haskell (Token.float haskell))) "[1.5e-2; 3e2; 4]"
  print (parse (many1 upper) "file" (Text.pack "a"))
  print (runState (runParserT counting 0 "" "abc1") 0)
