-- | Strategies for evaluation. A spark is never taken up, so its work is done when it is demanded.
module Control.Parallel.Strategies
  ( Eval, Strategy, NFData, runEval, runEvalIO, using, usingIO, withStrategy, withStrategyIO, dot,
    r0, rseq, rpar, rdeepseq, rparWith, parEval, evalTraversable, parTraversable, evalList, parList,
    evalListSplitAt, parListSplitAt, evalListN, parListN, parListChunk, evalBuffer, parBuffer,
    parMap, evalTuple2, parTuple2, evalTuple3, parTuple3, ($|), ($||)
  ) where

import Control.DeepSeq (NFData, deepseq)
import Control.Monad (ap, liftM)
import Data.List.Split (chunksOf)

infixl 0 `using`, `usingIO`

data Eval a = Evaluated a

type Strategy a = a -> Eval a

instance Functor Eval where
  fmap = liftM

instance Applicative Eval where
  pure = Evaluated
  (<*>) = ap

instance Monad Eval where
  Evaluated x >>= next = next x

runEval :: Eval a -> a
runEval (Evaluated x) = x

runEvalIO :: Eval a -> IO a
runEvalIO m = return () >>= \() -> case m of Evaluated x -> return x

using :: a -> Strategy a -> a
using x strategy = runEval (strategy x)

usingIO :: a -> Strategy a -> IO a
usingIO x strategy = runEvalIO (strategy x)

withStrategy :: Strategy a -> a -> a
withStrategy = flip using

withStrategyIO :: Strategy a -> a -> IO a
withStrategyIO = flip usingIO

infixr 9 `dot`

dot :: Strategy a -> Strategy a -> Strategy a
dot second first = second . withStrategy first

r0, rseq, rpar :: Strategy a
r0 = Evaluated
rseq !x = Evaluated x
rpar = Evaluated

rdeepseq :: NFData a => Strategy a
rdeepseq x = x `deepseq` Evaluated x

rparWith :: Strategy a -> Strategy a
rparWith strategy = parEval . strategy

parEval :: Eval a -> Eval a
parEval = rpar . runEval

evalTraversable, parTraversable :: Traversable t => Strategy a -> Strategy (t a)
evalTraversable = traverse
parTraversable = traverse . rparWith

evalList, parList :: Strategy a -> Strategy [a]
evalList = evalTraversable
parList = parTraversable

evalListSplitAt, parListSplitAt :: Int -> Strategy [a] -> Strategy [a] -> Strategy [a]
evalListSplitAt n front back xs = uncurry (++) <$> evalTuple2 front back (splitAt n xs)
parListSplitAt n front back = evalListSplitAt n (rparWith front) (rparWith back)

evalListN, parListN, parListChunk, evalBuffer, parBuffer :: Int -> Strategy a -> Strategy [a]
evalListN n strategy = evalListSplitAt n (evalList strategy) r0
parListN n = evalListN n . rparWith
parListChunk n strategy = fmap concat . parList (evalList strategy) . chunksOf (max 1 n)
evalBuffer _ strategy = r0 . map (withStrategy strategy)
parBuffer = evalBuffer

parMap :: Strategy b -> (a -> b) -> [a] -> [b]
parMap strategy f = withStrategy (parList strategy) . map f

evalTuple2, parTuple2 :: Strategy a -> Strategy b -> Strategy (a, b)
evalTuple2 f g (a, b) = (,) <$> f a <*> g b
parTuple2 f g = evalTuple2 (rparWith f) (rparWith g)

evalTuple3, parTuple3 :: Strategy a -> Strategy b -> Strategy c -> Strategy (a, b, c)
evalTuple3 f g h (a, b, c) = (,,) <$> f a <*> g b <*> h c
parTuple3 f g h = evalTuple3 (rparWith f) (rparWith g) (rparWith h)

($|), ($||) :: (a -> b) -> Strategy a -> a -> b
(f $| strategy) x = f $! using x strategy
(f $|| strategy) x = f (x `using` strategy)
