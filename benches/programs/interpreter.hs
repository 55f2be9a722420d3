-- | An evaluator for a small functional language, in a hand-written reader-and-error monad.
module Main (main) where

import Control.Monad (ap, liftM)

data Expr
  = Literal Int
  | Variable String
  | Lambda String Expr
  | Apply Expr Expr
  | Binary Char Expr Expr
  | IfZero Expr Expr Expr
  | LetRec String String Expr Expr

data Value = Number Int | Closure Environment String Expr

type Environment = [(String, Value)]

newtype Eval a = Eval {runEval :: Environment -> Either String a}

instance Functor Eval where
  fmap = liftM

instance Applicative Eval where
  pure x = Eval (const (Right x))
  (<*>) = ap

instance Monad Eval where
  m >>= k = Eval $ \env -> case runEval m env of
    Left problem -> Left problem
    Right x -> runEval (k x) env

failWith :: String -> Eval a
failWith problem = Eval (const (Left problem))

environment :: Eval Environment
environment = Eval Right

within :: Environment -> Eval a -> Eval a
within env m = Eval (const (runEval m env))

number :: Expr -> Eval Int
number e = eval e >>= \value -> case value of
  Number n -> return n
  _ -> failWith "not a number"

eval :: Expr -> Eval Value
eval (Literal n) = return (Number n)
eval (Variable name) = environment >>= maybe (failWith ("unbound " ++ name)) return . lookup name
eval (Lambda name body) = (\env -> Closure env name body) <$> environment
eval (Apply f x) = do
  function <- eval f
  argument <- eval x
  case function of
    Closure env name body -> within ((name, argument) : env) (eval body)
    _ -> failWith "not a function"
eval (Binary op a b) = do
  x <- number a
  y <- number b
  return (Number (if op == '+' then x + y else x - y))
eval (IfZero test yes no) = number test >>= \n -> eval (if n == 0 then yes else no)
eval (LetRec name parameter body rest) = do
  env <- environment
  let extended = (name, Closure extended parameter body) : env
  within extended (eval rest)

fibonacci :: Int -> Expr
fibonacci = LetRec "fib" "n" body . Apply (Variable "fib") . Literal
  where
    less k = Binary '-' (Variable "n") (Literal k)
    call = Apply (Variable "fib") . less
    body = IfZero (less 0) (Literal 0) (IfZero (less 1) (Literal 1) (Binary '+' (call 1) (call 2)))

main :: IO ()
main = print (runEval (number (fibonacci 24)) [])
