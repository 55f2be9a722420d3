-- | Parsers of expressions, from a table of operators.
module Control.Monad.Combinators.Expr (Operator (..), makeExprParser) where

import Control.Monad (MonadPlus)
import Control.Monad.Combinators

data Operator m a
  = InfixN (m (a -> a -> a))
  | InfixL (m (a -> a -> a))
  | InfixR (m (a -> a -> a))
  | Prefix (m (a -> a))
  | Postfix (m (a -> a))
  | TernR (m (m (a -> a -> a -> a)))

-- | The rows go from the tightest binding to the loosest.
makeExprParser :: MonadPlus m => m a -> [[Operator m a]] -> m a
makeExprParser = foldl level

level :: MonadPlus m => m a -> [Operator m a] -> m a
level tighter row = operand >>= \x -> choice [rightwards x, leftwards x, alone x, ternary x, return x]
  where
    operand = (\before x after -> after (before x)) <$> option id (choice [p | Prefix p <- row]) <*> tighter <*> option id (choice [p | Postfix p <- row])
    orEnd continue x = option x (continue x)
    rightwards x = choice [p | InfixR p <- row] >>= \f -> f x <$> (operand >>= orEnd rightwards)
    leftwards x = choice [p | InfixL p <- row] >>= \f -> operand >>= orEnd leftwards . f x
    alone x = choice [p | InfixN p <- row] >>= \f -> f x <$> operand
    ternary x = choice [p | TernR p <- row] >>= \middle -> (\y f -> f x y) <$> nested <*> middle <*> nested
    nested = operand >>= orEnd ternary
