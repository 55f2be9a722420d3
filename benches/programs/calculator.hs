-- | Monadic list-of-successes parser combinators: evaluating arithmetic.
module Main (main) where

import Control.Monad (ap, liftM)
import Data.Char (digitToInt, isDigit)

newtype Parser a = Parser {parse :: String -> [(a, String)]}

instance Functor Parser where
  fmap = liftM

instance Applicative Parser where
  pure x = Parser (\input -> [(x, input)])
  (<*>) = ap

instance Monad Parser where
  p >>= k = Parser (\input -> concat [parse (k x) rest | (x, rest) <- parse p input])

orElse :: Parser a -> Parser a -> Parser a
orElse p q = Parser (\input -> take 1 (parse p input ++ parse q input))

satisfy :: (Char -> Bool) -> Parser Char
satisfy wanted = Parser (\input -> [(c, rest) | c : rest <- [input], wanted c])

several :: Parser a -> Parser [a]
several p = do
  x <- p
  xs <- several p `orElse` return []
  return (x : xs)

chain :: Parser a -> [(Char, a -> a -> a)] -> Parser a
chain operand operators = operand >>= more
  where
    more x = foldr (\operator others -> step x operator `orElse` others) (return x) operators
    step x (symbol, f) = do
      _ <- satisfy (== symbol)
      y <- operand
      more (f x y)

expression, term, factor :: Parser Integer
expression = chain term [('+', (+)), ('-', (-))]
term = chain factor [('*', (*)), ('%', mod)]
factor = number `orElse` (satisfy (== '(') *> expression <* satisfy (== ')'))
  where
    number = foldl (\n c -> 10 * n + toInteger (digitToInt c)) 0 <$> several (satisfy isDigit)

formula :: Int -> Int -> String
formula 0 n = show n
formula depth n = "(" ++ formula (depth - 1) (n + 1) ++ rest
  where
    rest = "+*-" !! (n `mod` 3) : formula (depth - 1) (2 * n) ++ ")%1009"

main :: IO ()
main = print (sum [value | n <- [1 .. 800], (value, "") <- parse expression (formula 6 n)])
