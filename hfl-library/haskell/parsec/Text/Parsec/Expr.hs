-- | Expression parsers from tables of operators.
module Text.Parsec.Expr (Assoc (..), Operator (..), OperatorTable, buildExpressionParser) where

import Text.Parsec.Combinator
import Text.Parsec.Prim

data Assoc = AssocNone | AssocLeft | AssocRight

data Operator s u m a
  = Infix (ParsecT s u m (a -> a -> a)) Assoc
  | Prefix (ParsecT s u m (a -> a))
  | Postfix (ParsecT s u m (a -> a))

-- | Rows of equal precedence, the tightest first.
type OperatorTable s u m a = [[Operator s u m a]]

buildExpressionParser :: Stream s m t => OperatorTable s u m a -> ParsecT s u m a -> ParsecT s u m a
buildExpressionParser table atom = foldl level atom table

level :: Stream s m t => ParsecT s u m a -> [Operator s u m a] -> ParsecT s u m a
level tighter row = operand >>= \x -> rightChain x <|> leftChain x <|> unchained x <|> pure x <?> "operator"
  where
    prefix = choice [p | Prefix p <- row] <?> ""
    postfix = choice [p | Postfix p <- row] <?> ""
    rights = choice [p | Infix p AssocRight <- row]
    lefts = choice [p | Infix p AssocLeft <- row]
    nons = choice [p | Infix p AssocNone <- row]
    operand = (\before x after -> after (before x)) <$> option id prefix <*> tighter <*> option id postfix

    ambiguous side operator = try (operator *> fail ("ambiguous use of a " ++ side ++ " associative operator"))
    noRight = ambiguous "right" rights
    noLeft = ambiguous "left" lefts
    noNon = ambiguous "non" nons

    rightChain x = (rights >>= \f -> operand >>= \y -> f x <$> option y (rightChain y)) <|> noLeft <|> noNon
    leftChain x = (lefts >>= \f -> operand >>= \y -> option (f x y) (leftChain (f x y))) <|> noRight <|> noNon
    unchained x = nons >>= \f -> operand >>= \y -> noRight <|> noLeft <|> noNon <|> pure (f x y)
