-- | The older interface to "Text.Parsec.Expr", for lists only.
module Text.ParserCombinators.Parsec.Expr (Assoc (..), Operator (..), OperatorTable, buildExpressionParser) where

import Text.Parsec.Expr (Assoc (..))
import Text.Parsec.Expr qualified as General
import Text.Parsec.String (GenParser)

data Operator tok st a
  = Infix (GenParser tok st (a -> a -> a)) Assoc
  | Prefix (GenParser tok st (a -> a))
  | Postfix (GenParser tok st (a -> a))

type OperatorTable tok st a = [[Operator tok st a]]

buildExpressionParser :: OperatorTable tok st a -> GenParser tok st a -> GenParser tok st a
buildExpressionParser table = General.buildExpressionParser (map (map general) table)
  where
    general (Infix p associativity) = General.Infix p associativity
    general (Prefix p) = General.Prefix p
    general (Postfix p) = General.Postfix p
