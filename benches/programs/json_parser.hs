-- | Applicative parser combinators over Maybe: printing a JSON document and parsing it back.
module Main (main) where

import Control.Applicative
import Data.Char (isDigit, isSpace)
import Data.List (intercalate)

data Json = Null | Flag Bool | Number Int | Text String | List [Json] | Object [(String, Json)]
  deriving (Eq)

newtype Parser a = Parser {parse :: String -> Maybe (a, String)}

instance Functor Parser where
  fmap f p = Parser $ \input -> do
    (x, rest) <- parse p input
    Just (f x, rest)

instance Applicative Parser where
  pure x = Parser (\input -> Just (x, input))
  pf <*> px = Parser $ \input -> do
    (f, rest) <- parse pf input
    parse (fmap f px) rest

instance Alternative Parser where
  empty = Parser (const Nothing)
  p <|> q = Parser (\input -> parse p input <|> parse q input)

satisfy :: (Char -> Bool) -> Parser Char
satisfy wanted = Parser $ \input -> case input of
  c : rest | wanted c -> Just (c, rest)
  _ -> Nothing

token :: String -> Parser String
token word = traverse (satisfy . (==)) word <* many (satisfy isSpace)

commaSeparated :: Parser a -> Parser [a]
commaSeparated p = (:) <$> p <*> many (token "," *> p) <|> pure []

quoted :: Parser String
quoted = satisfy (== '"') *> many (satisfy (/= '"')) <* token "\""

json :: Parser Json
json =
  Null <$ token "null"
    <|> Flag <$> (True <$ token "true" <|> False <$ token "false")
    <|> Number . foldl (\n c -> 10 * n + fromEnum c - fromEnum '0') 0 <$> some (satisfy isDigit)
    <|> Text <$> quoted
    <|> List <$> (token "[" *> commaSeparated json <* token "]")
    <|> Object <$> (token "{" *> commaSeparated ((,) <$> quoted <* token ":" <*> json) <* token "}")

render :: Json -> String
render Null = "null"
render (Flag b) = if b then "true" else "false"
render (Number n) = show n
render (Text s) = "\"" ++ s ++ "\""
render (List items) = "[" ++ intercalate ", " (map render items) ++ "]"
render (Object fields) =
  "{" ++ intercalate ", " [render (Text k) ++ ": " ++ render v | (k, v) <- fields] ++ "}"

person :: Int -> Json
person n =
  Object
    [ ("name", Text ("person " ++ show n)),
      ("active", Flag (even n)),
      ("scores", List [Number (n * k `mod` 997) | k <- [1 .. 5]]),
      ("manager", if n `mod` 7 == 0 then Null else Object [("id", Number (n `div` 7))])
    ]

main :: IO ()
main = do
  let document = List (map person [1 .. 5000])
      text = render document
  print (length text, parse json text == Just (document, ""))
